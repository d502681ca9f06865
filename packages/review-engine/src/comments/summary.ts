import {
  blocks,
  codeSpan,
  type FileReport,
  type Finding,
  formatCost,
  inertLine,
  inertMarkdown,
  type Message,
  plural,
  type ReviewResult,
  renderMessage,
} from "@muster/core-domain";
import type { FindingRecord, Ledger, Round } from "../memory/ledger.ts";
import { encodeMarker } from "../memory/markers.ts";
import { paragraphs } from "../prompt/tags.ts";
import { clip, explanationOf, folded, gradeOf, markOf, shortId, titleOf } from "./words.ts";

export interface SummaryInput {
  ledger: Ledger;
  head: string;
  /** Missing while the review is under way. */
  result?: ReviewResult;
  /** Findings that no model has checked. They are shown, and not remembered. */
  unverified?: readonly Finding[];
  /** Markdown sentences. */
  notes?: readonly string[];
  maxRounds?: number;
  /** By record key. */
  threadUrls?: ReadonlyMap<string, string>;
  codeUrl?: (finding: Listed) => string | undefined;
}

type Listed = Omit<Finding, "blocking"> & Partial<Pick<FindingRecord, "key" | "commit">>;

const MAX_LISTED_FILES = 40;
const MAX_NOTES = 10;
const MAX_LISTED_ROUNDS = 10;

/** The summary note. To fit, it gives up bodies first, and then the least important findings. */
export function summaryMessage(input: SummaryInput, maxLength: number): Message {
  function fits(message: Message): boolean {
    return renderMessage(message, { maxLength: Infinity }).length <= maxLength;
  }
  let count = Math.max(input.ledger.records.length, input.unverified?.length ?? 0);
  for (const bodyLength of [Infinity, 300]) {
    const message = compose(input, bodyLength, count);
    if (fits(message)) return message;
  }
  for (; ; count = Math.floor(count * 0.8)) {
    const message = compose(input, 0, count);
    if (count === 0 || fits(message)) return message;
  }
}

function compose(input: SummaryInput, bodyLength: number, count: number): Message {
  function shorten<Item extends Listed>(item: Item): Item {
    if (bodyLength === Infinity) return item;
    return { ...item, body: bodyLength ? clip(item.body, bodyLength) : "", suggestion: undefined };
  }
  const { ledger, result, notes = [], threadUrls } = input;
  const records = ledger.records.slice(0, count).map(shorten);
  const open = [
    ...records.filter(isOpen),
    ...(input.unverified ?? []).slice(0, count).map(shorten),
  ];
  const allOpen = [...ledger.records.filter(isOpen), ...(input.unverified ?? [])];
  const leftOut = allOpen.length - open.length;
  const dismissed = records.filter((record) => !isOpen(record));

  const text = paragraphs(
    `### Muster review: ${verdictOf(input, allOpen)}`,
    result?.reason && `${explainStatus(result)} ${inertLine(result.reason)}.`,
    inertMarkdown(ledger.rounds[0]?.summary ?? result?.summary ?? ""),
    listFindings(open, input),
    leftOut > 0 ? `${plural(leftOut, "more finding")} did not fit here: see the job's output.` : "",
    notes
      .slice(-MAX_NOTES)
      .map((note) => `> ${note}`)
      .join("\n>\n"),
    dismissed.length > 0
      ? folded(`${dismissed.length} dismissed`, listTitles(dismissed, input))
      : "",
    listUnreviewedFiles(result?.files ?? []),
    ...earlierRounds(input),
    result && `<sub>${footer(input, result)}</sub>`,
  );
  // A thread's own marker holds the body, and a dismissed finding needs none.
  const stored = records.map((record) =>
    isOpen(record) && !threadUrls?.has(record.key) ? record : { ...record, body: "" },
  );
  return {
    text,
    marker: encodeMarker({ type: "summary", ledger: { ...ledger, records: stored } }),
  };
}

function isOpen({ state }: FindingRecord): boolean {
  return state === "open";
}

function verdictOf({ result, head }: SummaryInput, open: readonly Listed[]): string {
  if (!result) return `⏳ under way for ${shortId(head)}`;
  const blocking = open.filter(blocks).length;
  const tally =
    plural(open.length, "open finding") + (blocking > 0 ? `, ${blocking} blocking` : "");
  if (result.status === "unreviewed") return `⚠️ UNREVIEWED${open.length > 0 ? ` (${tally})` : ""}`;
  if (open.length > 0) return tally;
  return result.status === "skipped" ? "nothing to review" : "✅ no open findings";
}

function explainStatus({ status, head }: ReviewResult): string {
  return status === "skipped"
    ? "Skipped:"
    : `**${codeSpan(shortId(head))} has not been wholly reviewed:**`;
}

function listFindings(findings: readonly Listed[], input: SummaryInput): string {
  const hasThread = ({ key = "" }: Listed): boolean => input.threadUrls?.has(key) ?? false;
  const here = findings.filter((finding) => !hasThread(finding));
  return paragraphs(
    listTitles(findings.filter(hasThread), input),
    ...here.map((finding) => {
      const grade = finding.unverified ? `${finding.severity}, unverified` : gradeOf(finding);
      const line = `${markOf(finding)} ${inertLine(titleOf(finding))} (${grade})`;
      const dismissal = codeSpan(`Dismissed: ${finding.slug}, your reason`);
      const hint = finding.unverified ? "" : `<sub>To dismiss it, comment ${dismissal}.</sub>`;
      return folded(line, paragraphs(placeOf(finding, input), explanationOf(finding), hint));
    }),
  );
}

function listTitles(findings: readonly Listed[], input: SummaryInput): string {
  return findings
    .map((finding) => {
      const title = link(inertLine(titleOf(finding)), input.threadUrls?.get(finding.key ?? ""));
      return `- ${markOf(finding)} ${title} (${gradeOf(finding)}) in ${placeOf(finding, input)}`;
    })
    .join("\n");
}

function placeOf(finding: Listed, { codeUrl }: SummaryInput): string {
  return link(codeSpan(`${finding.path}:${finding.line}`), codeUrl?.(finding));
}

function link(text: string, url: string | undefined): string {
  return url ? `[${text}](<${url}>)` : text;
}

function listUnreviewedFiles(files: readonly FileReport[]): string {
  const unreviewed = files.filter((file) => !file.reviewed);
  if (unreviewed.length === 0) return "";
  const lines = unreviewed
    .slice(0, MAX_LISTED_FILES)
    .map(({ path, reason = "" }) => `- ${codeSpan(path)}: ${inertLine(clip(reason, 80))}`);
  if (unreviewed.length > lines.length)
    lines.push(`- and ${unreviewed.length - lines.length} more`);
  return folded(`${plural(unreviewed.length, "file")} not reviewed`, lines.join("\n"));
}

function earlierRounds({ ledger, result }: SummaryInput): string[] {
  const isCurrent = result !== undefined && result.status !== "unreviewed";
  return ledger.rounds
    .map((round, index) => {
      const line = `Round ${index + 1}: ${shortId(round.commit)}, ${round.found} found, ${round.fixed} fixed`;
      return folded(
        line,
        paragraphs(inertMarkdown(round.summary ?? ""), factsOf(round).join(" · ")),
      );
    })
    .slice(0, isCurrent ? -1 : undefined)
    .slice(-MAX_LISTED_ROUNDS);
}

function footer(
  { ledger, head, maxRounds = Infinity }: SummaryInput,
  result: ReviewResult,
): string {
  const round = result.status === "unreviewed" ? undefined : ledger.rounds.at(-1);
  const ofMax = Number.isFinite(maxRounds) ? ` of ${maxRounds}` : "";
  return [
    `Commit ${codeSpan(shortId(head))}`,
    ...(round ? [`round ${ledger.rounds.length}${ofMax}`] : []),
    `${result.depth} depth`,
    ...factsOf(round ?? factsOfRun(result)),
  ].join(" · ");
}

type Facts = Pick<Round, "model" | "costUsd" | "scanners">;

export function factsOfRun({ model, usage, scanners }: ReviewResult): Facts {
  const names = scanners.filter(({ ran }) => ran).map(({ name }) => name);
  return { model, costUsd: usage.costUsd, scanners: names };
}

function factsOf({ model, costUsd, scanners }: Facts): string[] {
  const scanned = scanners.length > 0 ? `scanned by ${scanners.join(" and ")}` : "not scanned";
  return [...(model ? [codeSpan(model), formatCost(costUsd)] : []), scanned];
}
