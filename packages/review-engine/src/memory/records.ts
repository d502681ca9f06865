import { blocks, byImportance, type Finding } from "@muster/core-domain";
import type { CaseFile } from "../case-file.ts";
import { MAX_RECORDED_CODE, scopeOf } from "./follow.ts";
import type { FindingRecord } from "./ledger.ts";
import type { Memory } from "./recollect.ts";

const MAX_RECORDED_TEXT = 4000;

/** Its key is provisional: reconciling makes it unique. */
export async function toRecord(
  finding: Finding,
  commit: string,
  caseFile: CaseFile,
): Promise<FindingRecord> {
  const { blocking: _, unverified: __, suggestion, ...rest } = finding;
  return {
    ...rest,
    key: finding.id,
    state: "open",
    code: finding.code.slice(0, MAX_RECORDED_CODE),
    body: finding.body.slice(0, MAX_RECORDED_TEXT),
    ...(suggestion && suggestion.length <= MAX_RECORDED_TEXT && { suggestion }),
    scope: await scopeOf(finding, caseFile),
    commit,
  };
}

export function toFinding(record: FindingRecord): Finding {
  const { id, path, line, endLine, side, slug, title, body, suggestion, severity, confidence } =
    record;
  const { code, symbol, foundBy } = record;
  const blocking = blocks(record);
  return {
    ...{
      id,
      blocking,
      path,
      line,
      endLine,
      side,
      slug,
      severity,
      confidence,
      title,
      body,
      foundBy,
    },
    ...(suggestion && { suggestion }),
    code,
    ...(symbol && { symbol }),
  };
}

export function openFindings({ known }: Memory): Finding[] {
  const open = known.filter(({ record }) => record.state === "open");
  return open.map(({ record }) => toFinding(record)).sort(byImportance);
}
