import { codeSpan, inertLine, type Message } from "@muster/core-domain";
import { fingerprint } from "../fingerprint.ts";
import { encodeMarker } from "../memory/markers.ts";
import type { Memory } from "../memory/recollect.ts";
import { shortId } from "./words.ts";

/** An edit notifies nobody, so a failure gets a comment of its own. Undefined if it has had one. */
export function failureComment(
  told: Memory["failures"],
  head: string,
  cause: string,
): Message | undefined {
  // Request ids and times differ between two runs that fail alike.
  const print = fingerprint(
    head,
    cause.replace(/\w{4,}/g, (word) => (/\d/.test(word) ? "" : word)),
  );
  if (told.has(print)) return undefined;
  const subject = head ? codeSpan(shortId(head)) : "this merge request";
  return {
    text: `⚠️ The review of ${subject} failed, so it is UNREVIEWED: ${inertLine(cause)}`,
    marker: encodeMarker({ type: "failure", fingerprint: print }),
  };
}
