import { clipLine } from "../prompt/code.ts";
import { type ChangedFile, rangeOn } from "../source/changed-file.ts";
import type { LineRange } from "../syntax/outline.ts";
import type { Window } from "./windows.ts";

/** One hunk as the model sees it. The range is in the new version. */
export interface Passage extends LineRange {
  file: ChangedFile;
  text: string;
}

interface Row {
  mark: " " | "-" | "+";
  text: string;
}

/** A window as unified-diff text, in several passages if it is longer than `maxLength`. */
export function toPassages(file: ChangedFile, window: Window, maxLength: number): Passage[] {
  const [first] = window.edits;
  let newLine = window.from;
  let oldLine = window.from + (first ? first.oldStart - first.newStart : 0);
  const heading = window.heading ? ` ${clipLine(window.heading)}` : "";

  return split(rowsOf(file, window), maxLength).map((rows) => {
    const oldCount = rows.filter(({ mark }) => mark !== "+").length;
    const newCount = rows.filter(({ mark }) => mark !== "-").length;
    const header = `@@ -${span(oldLine, oldCount)} +${span(newLine, newCount)} @@${heading}`;
    const text = [header, ...rows.map((row) => row.mark + row.text)].join("\n");
    const passage = { file, text, from: newLine, to: newLine + newCount - 1 };
    oldLine += oldCount;
    newLine += newCount;
    return passage;
  });
}

/** A side with no lines is numbered by the line before it. */
function span(start: number, count: number): string {
  return `${count === 0 ? start - 1 : start},${count}`;
}

function* rowsOf(file: ChangedFile, window: Window): Generator<Row> {
  function* unchanged(range: LineRange): Generator<Row> {
    for (const line of file.new.slice(range)) yield { mark: " ", text: clipLine(line) };
  }
  let from = window.from;
  for (const edit of window.edits) {
    yield* unchanged({ from, to: edit.newStart - 1 });
    for (const text of file.old.slice(rangeOn("old", edit))) yield { mark: "-", text };
    for (const text of file.new.slice(rangeOn("new", edit))) yield { mark: "+", text };
    from = edit.newStart + edit.added.length;
  }
  yield* unchanged({ from, to: window.to });
}

function split(rows: Iterable<Row>, maxLength: number): Row[][] {
  const parts: Row[][] = [];
  let room = 0;
  for (const row of rows) {
    const length = row.text.length + 2;
    if (length > room) {
      parts.push([]);
      room = maxLength;
    }
    parts.at(-1)?.push(row);
    room -= length;
  }
  return parts;
}
