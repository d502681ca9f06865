import { splitLines } from "@muster/git-workspace";
import { restoreTags } from "../prompt/tags.ts";
import type { LineRange } from "../syntax/outline.ts";

export interface Occurrence extends LineRange {
  /** False where the quote is only part of its first or last line. */
  whole: boolean;
}

/** A fragment any shorter would be found by accident. */
const MIN_FRAGMENT_LENGTH = 4;

/**
 * The ways to read a quote, most literal first: models keep the diff's marks, the read tool's line
 * numbers, or a code fence. Each reading is a list of lines.
 */
export function readingsOf(quote: string): string[][] {
  const literal = splitLines(quote);
  const lines = literal.filter((line) => !/^\s*```/.test(line));
  const readings = [
    literal,
    lines,
    lines.map((line) => line.replace(/^\s*\d+\t/, "")),
    lines.filter((line) => line[0] !== "-").map((line) => line.replace(/^\+/, "")),
    lines.filter((line) => line[0] !== "+").map((line) => line.replace(/^-/, "")),
  ].map((reading) => reading.map(normalize).filter(Boolean));
  const distinct = new Map(readings.map((reading) => [reading.join("\n"), reading]));
  return [...distinct.values()].filter((reading) => reading.length > 0);
}

/** Every place where the lines occur, whatever their spacing and the blank lines between them. */
export function findQuote(quote: readonly string[], file: readonly string[]): Occurrence[] {
  const lines = comparable(file);
  const last = quote.length - 1;
  const mayBePartial = quote.join("").length >= MIN_FRAGMENT_LENGTH;

  function matchesPartly(text: string, wanted: string, offset: number): boolean {
    if (last === 0) return text.includes(wanted);
    if (offset === 0) return text.endsWith(wanted);
    return offset === last ? text.startsWith(wanted) : text === wanted;
  }

  const found: Occurrence[] = [];
  for (const [start, first] of lines.entries()) {
    const end = lines[start + last];
    if (!end) break;
    const textAt = (offset: number): string => lines[start + offset]?.text ?? "";
    if (!quote.every((wanted, offset) => matchesPartly(textAt(offset), wanted, offset))) continue;
    const whole = first.text === quote[0] && end.text === quote[last];
    if (whole || mayBePartial) found.push({ from: first.number, to: end.number, whole });
  }
  return found;
}

const comparables = new WeakMap<readonly string[], { text: string; number: number }[]>();

function comparable(file: readonly string[]): { text: string; number: number }[] {
  const lines =
    comparables.get(file) ??
    file
      .map((line, index) => ({ text: normalize(line), number: index + 1 }))
      .filter(({ text }) => text);
  comparables.set(file, lines);
  return lines;
}

function normalize(line: string): string {
  return restoreTags(line).replace(/\s+/g, " ").trim();
}
