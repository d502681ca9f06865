import type { Side } from "@muster/core-domain";
import type { Candidate, Place } from "../candidate.ts";
import { readPath } from "../prompt/tags.ts";
import type { Claim } from "../recall/report.ts";
import { type ChangedFile, touchesChangedLine } from "../source/changed-file.ts";
import type { SourceFile } from "../source/source-file.ts";
import type { Sources } from "../source/sources.ts";
import { findQuote, type Occurrence, readingsOf } from "./find-quote.ts";
import { checkSuggestion } from "./suggestion.ts";

interface Match extends Place, Occurrence {
  onChangedLine: boolean;
  /** The quote as it was read to find this match. */
  reading: string[];
}

/** Places a claim by its quoted code. Undefined if that code is nowhere. */
export async function anchor(
  claim: Claim,
  files: readonly ChangedFile[],
  sources: Sources,
): Promise<Candidate | undefined> {
  const matches = await findMatches(claim, files, sources);
  const [best] = matches.sort((a, b) => compare(rank(a, claim), rank(b, claim)));
  if (!best) return undefined;

  const { path, side, source, from, to } = best;
  const place = { path, side, source, from, to };
  const { slug, severity, confidence, title, body } = claim;
  const suggestion =
    claim.suggestion && (await checkSuggestion(claim.suggestion, place, best.reading));
  return {
    place,
    slug,
    severity,
    confidence,
    title,
    body,
    foundBy: "model",
    ...(suggestion && { suggestion }),
  };
}

async function findMatches(
  claim: Claim,
  files: readonly ChangedFile[],
  sources: Sources,
): Promise<Match[]> {
  const readings = readingsOf(claim.quote);
  function search(find: (reading: string[]) => Match[]): Match[] {
    for (const reading of readings) {
      const matches = find(reading);
      if (matches.length > 0) return matches;
    }
    return [];
  }

  const names = [claim.path, readPath(claim.path)];
  const named =
    files.find(({ diff }) => names.includes(diff.path)) ??
    files.find(({ diff }) => names.includes(diff.oldPath));
  const unchanged = named ? undefined : await sources.read(readPath(claim.path));
  const inNamed = search((reading) => {
    if (named) return inChangedFile(named, reading);
    return unchanged ? inSource(unchanged, unchanged.path, "new", reading) : [];
  });
  if (inNamed.length > 0) return inNamed;

  // The path is wrong. The quote still places the claim if one other file's changed lines hold it.
  const elsewhere = search((reading) =>
    files.flatMap((file) => inChangedFile(file, reading)).filter((match) => match.onChangedLine),
  );
  return new Set(elsewhere.map(({ path }) => path)).size === 1 ? elsewhere : [];
}

function inChangedFile(file: ChangedFile, reading: string[]): Match[] {
  return (["new", "old"] as const).flatMap((side) =>
    inSource(file[side], file.diff.path, side, reading)
      .map((match) => ({ ...match, onChangedLine: touchesChangedLine(file.edits, side, match) }))
      // Old lines that are still there have been found on the new side.
      .filter((match) => side === "new" || match.onChangedLine),
  );
}

function inSource(source: SourceFile, path: string, side: Side, reading: string[]): Match[] {
  return findQuote(reading, source.lines).map((occurrence) => ({
    ...occurrence,
    path,
    side,
    source,
    reading,
    onChangedLine: false,
  }));
}

/** Lower is better: the model's line number only breaks ties. */
function rank(match: Match, claim: Claim): number[] {
  const isVerbatim = match.source.slice(match).join("\n") === claim.quote;
  const distance = Math.abs(match.from - (claim.line ?? 0));
  // A line that was only re-indented is on both sides, and the new one is meant.
  return [!match.whole, !match.onChangedLine, match.side === "old", !isVerbatim, distance].map(
    Number,
  );
}

function compare(a: readonly number[], b: readonly number[]): number {
  return a.map((value, index) => value - (b[index] ?? 0)).find(Boolean) ?? 0;
}
