import { type ReviewComment, renderMessage } from "@muster/core-domain";
import type { Conclusion } from "../reconcile/conclude.ts";
import { layOutNotes } from "./notes.ts";

/** The tightest of the forges' limits. */
const MAX_COMMENT_LENGTH = 65_536;

/** The comments that a change would get as a merge request, where there is no forge to ask. */
export function previewComments({
  result,
  threads,
  unverified,
  ledger,
}: Conclusion): ReviewComment[] {
  const options = { maxLength: MAX_COMMENT_LENGTH, suggestionFence: "suggestion" };
  const threadUrls = new Map(threads.map(({ key }) => [key, ""]));
  const notes = layOutNotes(
    { ledger, head: result.head, result, unverified, threadUrls },
    [],
    MAX_COMMENT_LENGTH,
  );
  return [
    ...threads.map(({ anchor, message }) => ({
      path: anchor.path,
      line: anchor.newLine ?? anchor.oldLine,
      body: renderMessage(message, options),
    })),
    ...notes.map(({ message }) => ({ body: renderMessage(message, options) })),
  ];
}
