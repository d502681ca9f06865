import {
  type Depth,
  type FileReport,
  type Finding,
  MissingCredentialError,
  type ReviewResult,
} from "@muster/core-domain";
import type { Change } from "@muster/git-workspace";
import type { CaseFile } from "./case-file.ts";
import type { Examination } from "./examine.ts";
import { showPath } from "./prompt/tags.ts";
import type { Reviewer } from "./reviewer.ts";
import type { Rechecks } from "./verify/recheck.ts";

export const DEPTH: Depth = "quick";

interface Work {
  change: Change;
  caseFile: CaseFile;
  reviewer: Reviewer;
  examination: Examination;
  rechecks: Rechecks;
  findings: Finding[];
}

export function toResult(work: Work): ReviewResult {
  const { change, caseFile, examination, findings } = work;
  const { agent } = work.reviewer;
  const verdict = verdictOf(work);
  const isUnconfigured = verdict.status === "unreviewed" && agent instanceof MissingCredentialError;
  return {
    schemaVersion: 1,
    base: change.base,
    head: change.head,
    ...verdict,
    ...(isUnconfigured && { unconfigured: true }),
    depth: DEPTH,
    ...(!(agent instanceof Error) && { model: agent.model }),
    ...(examination.summary && { summary: examination.summary }),
    findings,
    discarded: examination.discarded,
    files: fileReports(work),
    scanners: [{ name: "secretlint", ran: true }, examination.semgrep.report],
    comments: [],
    usage: { ...caseFile.panel.usage },
  };
}

/** Any failure, anywhere, makes the change unreviewed. */
function verdictOf(work: Work): Pick<ReviewResult, "status" | "reason"> {
  const { change, caseFile, examination, rechecks, findings } = work;
  const unreadable = caseFile.setAside.find((file) => file.unreadable);
  const [reason] = [
    ...examination.failures.values(),
    rechecks.failure,
    unreadable && `${showPath(unreadable.diff.path)} cannot be reviewed: ${unreadable.reason}`,
    examination.semgrep.failure,
  ].filter((cause) => cause !== undefined);
  if (reason !== undefined) return { status: "unreviewed", reason };
  if (caseFile.files.length > 0 || findings.length > 0) return { status: "reviewed" };
  const isEmpty = change.files.length === 0;
  return {
    status: "skipped",
    reason: isEmpty ? "nothing has changed" : "every changed file is set aside",
  };
}

function fileReports({ change, caseFile, examination }: Work): FileReport[] {
  const setAside = new Map(caseFile.setAside.map(({ diff, reason }) => [diff.path, reason]));
  return change.files.map(({ path }) => {
    const reason = setAside.get(path) ?? examination.failures.get(path);
    return reason === undefined ? { path, reviewed: true } : { path, reviewed: false, reason };
  });
}
