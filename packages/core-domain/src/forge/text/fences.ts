/**
 * Splits Markdown into prose and fenced code.
 *
 * Forges' parsers disagree in corners, so this does not try to match them. It writes every fence
 * back in a form that they all read as code: after a blank line, with one prefix on every line, and
 * closed by a fence that its content cannot hold.
 */

interface Fence {
  /** The indentation, quote marks and list markers before the opening fence. */
  prefix: string;
  language: string;
  lines: string[];
}

const OPENING = /^((?:[ \t>]|[-+*] |\d{1,9}[.)] ){0,40})(`{3,}(?=[^`]*$)|~{3,})(.*)$/s;
const CLOSING = /^ {0,3}(`+|~+)[ \t]*$/;
const BLANK = /^[ \t]*$/;
const COMMAND = /^\/[a-z_]+(?:\s|$)/i;
/** A forge acts on these instead of showing them, and diagrams can load images. */
const ACTIVE_LANGUAGE = /^(?:suggestion|mermaid|plantuml)/i;

/** Rewrites each run of prose lines, and closes and normalises the fences between them. */
export function mapProse(markdown: string, rewrite: (lines: string[]) => string[]): string {
  const lines = normalise(markdown).split("\n");
  const output: string[] = [];
  let prose: string[] = [];
  function flush(): void {
    if (prose.length > 0) output.push(rewrite(prose).join("\n"));
    prose = [];
  }

  for (let index = 0; index < lines.length; ) {
    const line = lines[index] ?? "";
    const found = readFence(lines, index);
    index = found?.end ?? index + 1;
    if (found) {
      flush();
      if (output.at(-1)) output.push("");
      output.push(writeFence(found.fence));
    } else if (BLANK.test(line)) {
      flush();
      output.push("");
    } else {
      prose.push(line);
    }
  }
  flush();
  return output.join("\n");
}

/** A fenced block that shows `code` exactly. `info` is trusted. */
export function fenced(code: string, info: string): string {
  const lines = code === "" ? [] : normalise(code).replace(/\n$/, "").split("\n");
  return writeFence({ prefix: "", language: info, lines });
}

/** The language in an info string, if a forge will do no more than highlight it. */
export function passiveLanguage(info: string): string {
  const language = /^[\w+#.-]{0,32}/.exec(info.trim())?.[0] ?? "";
  return ACTIVE_LANGUAGE.test(language) ? "" : language;
}

/** A run of backticks that `code` does not hold. */
export function backticksAround(code: string, least: number): string {
  const runs = code.match(/`+/g) ?? [];
  return "`".repeat(runs.reduce((length, run) => Math.max(length, run.length + 1), least));
}

/** One kind of line ending, and no character that a forge's database refuses. */
export function normalise(text: string): string {
  return text.replace(/\r\n?/g, "\n").replace(/[\0\p{Surrogate}]/gu, "\uFFFD");
}

function readFence(lines: string[], start: number): { fence: Fence; end: number } | undefined {
  const [, prefix = "", opening, info = ""] = OPENING.exec(lines[start] ?? "") ?? [];
  if (!opening) return undefined;
  const fence: Fence = { prefix, language: passiveLanguage(info), lines: [] };
  const margin = marginOf(prefix);
  for (let index = start + 1; index < lines.length; index++) {
    const line = lines[index] ?? "";
    let shared = 0;
    while (shared < margin.length && line[shared] === margin[shared]) shared++;
    if (margin.includes(">", shared)) return { fence, end: index };
    const code = line.slice(shared);
    if (CLOSING.exec(code)?.[1]?.startsWith(opening)) return { fence, end: index + 1 };
    fence.lines.push(code);
  }
  return { fence, end: lines.length };
}

function writeFence({ prefix, language, lines }: Fence): string {
  // Older GitLab runs a command inside some fences. Markdown drops an indent that the fence shares.
  const indent = lines.some((line) => COMMAND.test(line)) ? " " : "";
  const lead = prefix.replaceAll("\t", "    ").replace(/>(?! )/g, "> ") || indent;
  const margin = marginOf(lead);
  const fence = backticksAround(lines.join("\n"), 3);
  return [lead + fence + language, ...[...lines, fence].map((line) => margin + line)].join("\n");
}

/** What continues `prefix` on the next line. */
function marginOf(prefix: string): string {
  return prefix.replace(/[^>\t]/g, " ");
}
