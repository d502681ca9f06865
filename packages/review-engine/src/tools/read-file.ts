import type { Side, Tool } from "@muster/core-domain";
import * as z from "zod";
import { clipLine } from "../prompt/code.ts";
import { readPath, showPath } from "../prompt/tags.ts";
import { looksBinary } from "../select/by-content.ts";
import type { SourceFile } from "../source/source-file.ts";
import type { Sources } from "../source/sources.ts";

const DEFAULT_LINES = 300;
const MAX_RESULT_LENGTH = 32_000;

const input = z.object({
  path: z.string(),
  startLine: z.number().optional(),
  endLine: z.number().optional(),
  version: z.enum(["new", "old"]).optional().describe("old: as it was before the change"),
});

export function readFileTool(sources: Record<Side, Sources>): Tool<z.output<typeof input>> {
  return {
    name: "read_file",
    description: `Reads a file of the repository, by default its first ${DEFAULT_LINES} lines.`,
    input,
    async run({ path, startLine = 1, endLine, version = "new" }) {
      const source =
        (await sources[version].read(path)) ?? (await sources[version].read(readPath(path)));
      if (!source) throw new Error(`the repository has no file ${showPath(path)}`);
      const from = Math.max(1, Math.floor(startLine));
      return whyUnreadable(source) ?? numbered(source, from, endLine ?? from + DEFAULT_LINES - 1);
    },
  };
}

export function whyUnreadable({ kind, lines }: SourceFile): string | undefined {
  if (kind === "symlink") return `A symbolic link to ${lines[0]}, which is not followed.`;
  if (kind === "oversized") return "This file is too large to read.";
  const isBinary = kind === "unknown" || looksBinary(lines.slice(0, 50).join("\n"));
  return isBinary ? "A binary file." : undefined;
}

function numbered(source: SourceFile, from: number, to: number): string {
  const isExcerpt = source.kind === "excerpt";
  const rows = isExcerpt ? ["[only the lines that the diff holds are known]"] : [];
  let last = from - 1;
  let room = MAX_RESULT_LENGTH;
  for (const line of source.slice({ from, to: Math.max(to, from) })) {
    if (room <= 0) break;
    const row = `${++last}\t${clipLine(line)}`;
    if (isExcerpt && line === "") continue;
    rows.push(row);
    room -= row.length;
  }
  if (last !== source.lines.length || last === 0)
    rows.push(`[the file has ${source.lines.length} lines]`);
  return rows.join("\n");
}
