import { z } from "zod";
import { diffOf } from "../stand-in/diff.ts";
import type { MergeRequest, Position } from "../stand-in/model.ts";
import { sha1 } from "./entities.ts";
import { badRequest, integer } from "./route.ts";

const lines = { old_line: integer.nullish(), new_line: integer.nullish() };
const rangeEnd = z.strictObject({
  line_code: z.string(),
  type: z.enum(["new", "old"]).nullish(),
  ...lines,
});

export const positionParam = z.strictObject({
  position_type: z.enum(["text", "file"]),
  base_sha: z.string(),
  start_sha: z.string(),
  head_sha: z.string(),
  old_path: z.string().optional(),
  new_path: z.string().optional(),
  line_range: z.strictObject({ start: rangeEnd, end: rangeEnd }).optional(),
  ...lines,
});

/**
 * Checks a position against the diff. This is a little stricter than GitLab, which unfolds context
 * to reach a line outside the hunks, and stores a range without checking its line codes.
 */
export function checkPosition(
  request: MergeRequest,
  sent: z.output<typeof positionParam>,
): { position: Position; isComparable: boolean } {
  const { old_path: oldPath, new_path: path, line_range: range } = sent;
  const [oldLine, newLine] = [sent.old_line ?? undefined, sent.new_line ?? undefined];
  const isText = sent.position_type === "text";
  if (!oldPath || !path || (isText && !(oldLine ?? newLine))) {
    badRequest('Note {:position=>["is incomplete"]}');
  }
  const { git } = request.repository;
  const shas = { headSha: sent.head_sha, mergeBaseSha: sent.base_sha, targetSha: sent.start_sha };
  const position = {
    version: { ...request.versions[0], ...shas },
    path,
    oldPath,
    oldLine,
    newLine,
  };
  const base = git.ask("merge-base", "--end-of-options", sent.start_sha, sent.head_sha);
  if (base !== sent.base_sha) return { position, isComparable: false };

  const file = diffOf(request, position.version).find(
    (f) => f.oldPath === oldPath && f.newPath === path,
  );
  const line = file?.lines.find((each) => each.oldLine === oldLine && each.newLine === newLine);
  if (!file || (isText && !line)) invalidLineCode();
  const [start] = (range ? [range.start, range.end] : []).map(
    ({ line_code }) =>
      file.lines.find(({ counters }) => [sha1(path), ...counters].join("_") === line_code) ??
      invalidLineCode(),
  );
  return { position: { ...position, startLine: start?.newLine }, isComparable: true };
}

function invalidLineCode(): never {
  badRequest(`Note {:line_code=>["can't be blank", "must be a valid line code"]}`);
}
