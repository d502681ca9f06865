import type { ReviewResult } from "@muster/core-domain";
import type { ModelRequest } from "@muster/testkit";
import parseDiff from "parse-diff";
import { addedAndRemoved, type Line } from "./changed-lines.ts";

const MASK = "[masked secret]";

export interface Audit {
  changed: number;
  shown: number;
  /** Shown, but with a secret masked. */
  masked: number;
  skipped: number;
  quoted: number;
  exact: number;
  failures: string[];
}

export interface Evidence {
  changed: Line[];
  /** The text that the model was shown, by `placeOf`. */
  shown: ReadonlyMap<string, string>;
  /** The line that each finding quoted, by slug. */
  quoted: ReadonlyMap<string, Line>;
  result: Pick<ReviewResult, "files" | "findings">;
}

export function placeOf({ path, side, line }: Omit<Line, "text">): string {
  return `${path}:${line} (${side})`;
}

/** The lines that a request marks as added or removed, numbered by its own hunk headers. */
export function linesShownIn({ text }: Pick<ModelRequest, "text">): Line[] {
  const files = text.matchAll(
    /^<changed_file>\n([^\n]*) \((?:\w+|renamed from [^\n]*)\)\n(.*?)^<\/changed_file>/gms,
  );
  return [...files].flatMap(([, path = "", hunks]) =>
    parseDiff(`--- a\n+++ b\n${hunks}`).flatMap((file) => addedAndRemoved(file, path)),
  );
}

/** Holds a review to git's account of the change. */
export function audit({ changed, shown, quoted, result }: Evidence): Audit {
  const tally = { changed: changed.length, shown: 0, masked: 0, skipped: 0 };
  const failures: string[] = [];
  const skipped = new Set(result.files.filter((f) => !f.reviewed && f.reason).map((f) => f.path));

  for (const line of changed) {
    const text = shown.get(placeOf(line));
    if (text === line.text) tally.shown++;
    else if (text !== undefined && isMaskedForm(text, line.text)) tally.masked++;
    else if (skipped.has(line.path)) tally.skipped++;
    else failures.push(`${placeOf(line)} was ${text === undefined ? "not shown" : "altered"}`);
  }

  let exact = 0;
  for (const [slug, line] of quoted) {
    const found = result.findings.filter((finding) => finding.slug === slug);
    const places = found.flatMap((one) => [one, { ...one, line: one.endLine }].map(placeOf));
    if (found.length === 1 && places.every((place) => place === placeOf(line))) exact++;
    else failures.push(`the finding on ${placeOf(line)} is ${places[0] ?? "lost"}`);
  }
  return { ...tally, quoted: quoted.size, exact, failures };
}

function isMaskedForm(shown: string, original: string): boolean {
  const pieces = shown.split(MASK).map((piece) => piece.replace(/\W/g, "\\$&"));
  return pieces.length > 1 && new RegExp(`^${pieces.join(".+")}$`, "s").test(original);
}
