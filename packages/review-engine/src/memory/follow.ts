import type { Finding } from "@muster/core-domain";
import { findQuote, readingsOf } from "../anchor/find-quote.ts";
import type { CaseFile } from "../case-file.ts";
import { fingerprint } from "../fingerprint.ts";
import type { SourceFile } from "../source/source-file.ts";
import { enclosing, type LineRange } from "../syntax/outline.ts";
import type { FindingRecord } from "./ledger.ts";
import type { KnownFinding } from "./recollect.ts";

/** A known finding, with its record moved to where its code is now. */
export interface FollowedFinding extends KnownFinding {
  /** The code that it quotes is still there. */
  present: boolean;
  /** The fingerprint of the code around it now; the record has the earlier one. */
  scope: string;
}

export const MAX_RECORDED_CODE = 400;
const SCOPE_MARGIN = 5;

export async function follow(
  finding: KnownFinding,
  caseFile: CaseFile,
  renames: ReadonlyMap<string, string> | undefined,
): Promise<FollowedFinding> {
  const path = await presentPath(finding.record, caseFile, renames);
  const moved = { ...finding.record, path };
  const source =
    moved.side === "new"
      ? await caseFile.sources.new.read(path)
      : caseFile.files.find(({ diff }) => diff.path === path)?.old;
  const found = source && (await locate(moved, source));
  const record = found ? { ...moved, ...found } : { ...moved, suggestion: undefined };
  return {
    ...finding,
    record,
    present: found !== undefined,
    scope: await scopeOf(record, caseFile),
  };
}

async function presentPath(
  record: FindingRecord,
  { sources, files, setAside }: CaseFile,
  renames: ReadonlyMap<string, string> | undefined,
): Promise<string> {
  if (await sources.new.tree.read(record.path)) return record.path;
  const diffs = [...files, ...setAside].map(({ diff }) => diff);
  const renamed =
    renames?.get(record.path) ?? diffs.find((diff) => diff.oldPath === record.path)?.path;
  if (renamed) return renamed;
  // git knows of no rename when the earlier commit is gone, but the code itself tells.
  const [quote = []] = readingsOf(record.code);
  const holders = files.filter(
    (file) => file.diff.status !== "modified" && findQuote(quote, file.new.lines).length > 0,
  );
  return (holders.length === 1 && holders[0]?.diff.path) || record.path;
}

/** A copy of the code in another function is not this finding, unless its own function is gone. */
async function locate(
  record: FindingRecord,
  source: SourceFile,
): Promise<Pick<FindingRecord, "line" | "endLine" | "symbol"> | undefined> {
  const outline = await source.outline();
  const stillDefined = outline.some(({ qualifiedName }) => qualifiedName === record.symbol);
  const [quote = []] = readingsOf(record.code);
  const [nearest] = findQuote(quote, source.lines)
    .filter(({ whole }) => whole || record.code.length >= MAX_RECORDED_CODE)
    .map(({ from }) => ({
      line: from,
      symbol: enclosing(outline, { from, to: from })?.qualifiedName,
    }))
    .filter(({ symbol }) => !stillDefined || symbol === record.symbol)
    .sort((a, b) => Math.abs(a.line - record.line) - Math.abs(b.line - record.line));
  return nearest && { ...nearest, endLine: nearest.line + record.endLine - record.line };
}

type Whereabouts = Pick<Finding, "path" | "side" | "line" | "endLine" | "symbol">;

/** The lines that decide whether a finding holds: its function, or else those beside it. */
export async function surroundingsOf(finding: Whereabouts, source: SourceFile): Promise<LineRange> {
  const namesakes = (await source.outline()).filter(
    ({ qualifiedName }) => qualifiedName === finding.symbol,
  );
  const range = { from: finding.line, to: finding.endLine };
  return enclosing(namesakes, range) ?? namesakes[0] ?? source.widen(range, SCOPE_MARGIN);
}

export async function scopeOf(finding: Whereabouts, { sources }: CaseFile): Promise<string> {
  const source = await sources.new.read(finding.path);
  // What was deleted can be made good anywhere in the file.
  if (!source || finding.side === "old") return fingerprint(source?.lines);
  return fingerprint(source.slice(await surroundingsOf(finding, source)));
}
