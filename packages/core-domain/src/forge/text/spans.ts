interface Segment {
  text: string;
  /** A code span, with its backticks. */
  code: boolean;
}

/**
 * Splits one line into prose and code spans, starting and ending with prose. A backtick that pairs
 * with none on its line becomes an entity, so that it cannot pair with one on another.
 */
export function splitSpans(line: string): Segment[] {
  const runs = [...line.matchAll(/`+/g)];
  const nextOfLength = new Map<number, RegExpExecArray>();
  const closers = new Map<RegExpExecArray, RegExpExecArray | undefined>();
  for (const run of runs.toReversed()) {
    closers.set(run, nextOfLength.get(run[0].length));
    nextOfLength.set(run[0].length, run);
  }

  const segments: Segment[] = [];
  let position = 0;
  for (const run of runs) {
    const closer = closers.get(run);
    if (!closer || run.index < position || isEscaped(line, run.index)) continue;
    const end = closer.index + closer[0].length;
    segments.push(prose(line.slice(position, run.index)));
    segments.push({ text: line.slice(run.index, end), code: true });
    position = end;
  }
  return [...segments, prose(line.slice(position))];
}

/** Math, a reference link, a link left open, or a tag that starts an HTML block. */
const TAKES_BACKTICKS = /\$|\]\[|\]\((?![^\s()<\\]*\))|<\/?(?:details|summary)/i;
const LONE_TAG = /^[\s>*+\-\d.):]*<[^<>]*>\s*$/;
const TABLE_RULE = /^[\s>|:-]+$/;
const BARE_URL = /:\/\/|www\./i;

/**
 * Whether every forge will read the spans of these adjacent lines as code. Several constructs bind
 * tighter than a span and take its opening backtick, which turns code into live Markdown.
 */
export function spansAreCertain(lines: Segment[][]): boolean {
  const texts = lines.map((line) => line.map((segment) => segment.text).join(""));
  if (texts.some((text) => LONE_TAG.test(text))) return false;
  const inTable = texts.some((text) => TABLE_RULE.test(text));
  return lines.every((line) =>
    line.every(({ text, code }, index) => {
      if (code) return !/`{32}/.test(text) && !(inTable && text.includes("|"));
      const touchesSpan = index < line.length - 1 ? text.slice(text.lastIndexOf(" ") + 1) : "";
      return !TAKES_BACKTICKS.test(text) && !BARE_URL.test(touchesSpan);
    }),
  );
}

/** Replaces each `character` in prose, escaped with a backslash or not, by `entity`. */
export function replaceCharacter(text: string, character: string, entity: string): string {
  return text.replace(/\\.|[`<]/gs, (found) => (found.endsWith(character) ? entity : found));
}

function prose(text: string): Segment {
  // Three tildes could open a fence inside a container that only one forge knows.
  const plain = replaceCharacter(text, "`", "&#96;").replace(/(?<=~~)~/g, "&#126;");
  return { text: plain, code: false };
}

function isEscaped(line: string, index: number): boolean {
  let start = index;
  while (line[start - 1] === "\\") start--;
  return (index - start) % 2 === 1;
}
