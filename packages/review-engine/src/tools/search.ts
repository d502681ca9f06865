import type { Tool } from "@muster/core-domain";
import * as z from "zod";
import { clipLine } from "../prompt/code.ts";
import { showPath } from "../prompt/tags.ts";
import { pathMatcher } from "../rules/globs.ts";
import type { SourceFile } from "../source/source-file.ts";
import type { Sources } from "../source/sources.ts";
import { whyUnreadable } from "./read-file.ts";
import { withTimeLimit } from "./time-limit.ts";

const MAX_MATCHES = 80;
const MAX_SEARCHED_FILES = 500;
const MAX_PATHS = 200;
const MAX_CONTEXT_LINES = 20;
const MAX_RESULT_LENGTH = 24_000;

const pattern = z.string().min(1).max(500);

const grepInput = z.object({
  pattern: pattern.describe("A JavaScript regular expression; start with (?i) to ignore case"),
  path: pattern.optional().describe("A file, folder or glob to search in"),
  context: z.number().optional().describe("Lines to show around each match"),
});

export function grepTool(sources: Sources): Tool<z.output<typeof grepInput>> {
  return {
    name: "grep",
    description: "Finds lines in the repository as it is after the change.",
    input: grepInput,
    async run({ pattern, path, context = 0 }) {
      const bare = pattern.replace(/^\(\?i\)/, "");
      const expression = new RegExp(bare, bare === pattern ? "" : "i");
      const margin = Math.min(Math.max(0, Math.floor(context)), MAX_CONTEXT_LINES);
      const limited = withTimeLimit();
      const found = await sources.tree.pathsThatMayMatch(pattern);
      const paths = path ? limited(() => found.filter(matcherFor(path))) : found;

      const output: string[] = [];
      let matches = 0;
      for (const [index, name] of paths.entries()) {
        if (matches >= MAX_MATCHES || index >= MAX_SEARCHED_FILES) {
          output.push(`[${paths.length - index} more files may match; narrow the search]`);
          break;
        }
        // Matching the masked lines keeps a pattern from being used to guess a secret.
        const source = await sources.read(name);
        if (!source || whyUnreadable(source)) continue;
        const lines = limited(() =>
          source.lines.flatMap((line, at) => (expression.test(line) ? at + 1 : [])),
        );
        if (lines.length > 0)
          output.push(showMatches(source, lines, MAX_MATCHES - matches, margin));
        matches += lines.length;
      }
      const text =
        output.join("\n") || `No match in ${path ? "those files" : "the whole repository"}.`;
      if (text.length <= MAX_RESULT_LENGTH) return text;
      return `${text.slice(0, text.lastIndexOf("\n", MAX_RESULT_LENGTH))}\n[more; narrow the search]`;
    },
  };
}

function showMatches(source: SourceFile, matches: number[], limit: number, margin: number): string {
  const rows = [showPath(source.path)];
  let shownTo = 0;
  for (const match of matches.slice(0, limit)) {
    const { from, to } = source.widen({ from: match, to: match }, margin);
    for (let line = Math.max(from, shownTo + 1); line <= to; line++) {
      rows.push(`${line}\t${clipLine(source.lines[line - 1] ?? "")}`);
    }
    shownTo = to;
  }
  if (matches.length > limit) rows.push(`[${matches.length - limit} more matches in this file]`);
  return rows.join("\n");
}

const globInput = z.object({ pattern: pattern.describe("As in src/**/*.ts or *.test.*") });

export function globTool(sources: Sources): Tool<z.output<typeof globInput>> {
  return {
    name: "glob",
    description: "Lists the repository's files that match a glob.",
    input: globInput,
    async run({ pattern }) {
      const all = await sources.tree.paths();
      const paths = withTimeLimit()(() => all.filter(matcherFor(pattern)));
      const more = paths.length > MAX_PATHS ? [`[${paths.length - MAX_PATHS} more]`] : [];
      return [...paths.slice(0, MAX_PATHS).map(showPath), ...more].join("\n") || "No match.";
    },
  };
}

function matcherFor(glob: string): (path: string) => boolean {
  const matches = pathMatcher([/^\.?\/?$/.test(glob) ? "*" : glob]);
  return (path) => path === glob || matches(path);
}
