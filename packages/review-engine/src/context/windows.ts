import { type Edit, type Hunk, linesOn } from "@muster/git-workspace";
import { type ChangedFile, rangeOn } from "../source/changed-file.ts";
import { type Definition, enclosing, type LineRange } from "../syntax/outline.ts";
import { countChangedLines, hasUnchangedCode, outlinesOf } from "./outlines.ts";

/** A stretch of the new version to show, with the edits that fall in it. */
export interface Window extends LineRange {
  edits: Edit[];
  /** The first line of the function that the window starts inside. */
  heading?: string;
}

const TIGHT_MARGIN = 3;
const PLAIN_MARGIN = 10;
const WIDE_MARGIN = 30;
const MIN_BUDGET_LINES = 300;

/**
 * Decides how much code to show around each edit: more plain lines, and then its whole function.
 * The cheapest additions go first, until they would outweigh the change itself.
 */
export async function chooseWindows(
  files: readonly ChangedFile[],
): Promise<Map<ChangedFile, Window[]>> {
  const outlines = await outlinesOf(files);
  const plans = files.map((file) => planFile(file, outlines.get(file) ?? []));
  const wishes = plans.flatMap(({ ranges, wishes }) => wishes.map((wish) => ({ ranges, ...wish })));

  let budget = Math.max(MIN_BUDGET_LINES, countChangedLines(files));
  for (const { ranges, range, cost } of wishes.sort((a, b) => a.cost - b.cost)) {
    budget -= cost;
    if (budget < 0) break;
    ranges.push(range);
  }
  return new Map(
    plans.map(({ file, ranges }) => [file, toWindows(file, ranges, outlines.get(file) ?? [])]),
  );
}

interface FilePlan {
  file: ChangedFile;
  ranges: LineRange[];
  wishes: { range: LineRange; cost: number }[];
}

function planFile(file: ChangedFile, outline: readonly Definition[]): FilePlan {
  // Beyond its hunks, an excerpt is only padding.
  const ranges =
    file.new.kind === "excerpt"
      ? file.diff.hunks.map(rangeOfHunk)
      : file.edits.map((edit) => surroundings(file, edit, TIGHT_MARGIN));
  if (!hasUnchangedCode(file)) return { file, ranges, wishes: [] };

  const wishes = new Map<string, { range: LineRange; cost: number }>();
  for (const edit of file.edits) {
    const changed = rangeOn("new", edit);
    const definition = enclosing(outline, { from: changed.from, to: changed.from });
    const near = surroundings(file, edit, definition ? WIDE_MARGIN : PLAIN_MARGIN);
    const wanted = definition ? [intersection(near, definition), definition] : [near];
    for (const [key, range] of new Map(wanted.map((one) => [`${one.from}-${one.to}`, one]))) {
      const cost = (wishes.get(key)?.cost ?? range.to - range.from) - edit.added.length;
      wishes.set(key, { range, cost: Math.max(0, cost - 2 * TIGHT_MARGIN) });
    }
  }
  return { file, ranges, wishes: [...wishes.values()] };
}

function intersection(a: LineRange, b: LineRange): LineRange {
  return { from: Math.max(a.from, b.from), to: Math.min(a.to, b.to) };
}

function surroundings(file: ChangedFile, edit: Edit, margin: number): LineRange {
  return file.new.widen(rangeOn("new", edit), margin);
}

function rangeOfHunk(hunk: Hunk): LineRange {
  return { from: hunk.newStart, to: hunk.newStart + linesOn("new", hunk).length - 1 };
}

function toWindows(
  file: ChangedFile,
  ranges: LineRange[],
  outline: readonly Definition[],
): Window[] {
  const windows: Window[] = [];
  for (const { from, to } of ranges.sort((a, b) => a.from - b.from)) {
    const last = windows.at(-1);
    if (last && from <= last.to + 1) last.to = Math.max(last.to, to);
    else windows.push({ from, to, edits: [] });
  }

  let next = 0;
  for (const window of windows) {
    const first = next;
    while ((file.edits[next]?.newStart ?? Infinity) <= window.to + 1) next++;
    window.edits = file.edits.slice(first, next);
    const start = window.edits[0]?.newStart ?? window.from;
    const around = enclosing(outline, { from: window.from - 1, to: start });
    if (around) window.heading = file.new.lines[around.from - 1]?.trim();
  }
  return windows;
}
