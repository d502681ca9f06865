import type { Comment, Discussion, Thread } from "@muster/core-domain";
import { EMPTY_LEDGER, type FindingRecord, type Ledger } from "./ledger.ts";
import { decodeMarker } from "./markers.ts";

export interface FindingThread {
  thread: Thread;
  comment: Comment;
  /** Someone has resolved it. */
  resolved: boolean;
  /** Muster has marked it as fixed or dismissed. */
  closed: boolean;
}

export interface KnownFinding {
  record: FindingRecord;
  posted?: FindingThread;
}

/** What the forge remembers of earlier runs. */
export interface Memory {
  summary?: Comment;
  ledger: Ledger;
  /** Fixed and replaced ones too, as their threads can still be answered. */
  known: KnownFinding[];
  /** The fingerprints of failures that people have been told of. */
  failures: Set<string>;
}

export const NO_MEMORY: Memory = { ledger: EMPTY_LEDGER, known: [], failures: new Set() };

/** Threads are written before the summary, so after a crash they know what the ledger does not. */
export function recollect({ comments, threads }: Discussion): Memory {
  const memory: Memory = { ...NO_MEMORY, failures: new Set() };
  for (const comment of comments) {
    const marker = decodeMarker(comment.marker);
    if (marker?.type === "failure") memory.failures.add(marker.fingerprint);
    if (marker?.type === "summary" && !memory.summary) {
      memory.summary = comment;
      memory.ledger = marker.ledger;
    }
  }

  const known = new Map<string, KnownFinding>(
    memory.ledger.records.map((record) => [record.key, { record }]),
  );
  const retired = new Set(memory.ledger.retired);
  for (const { record: asPosted, posted } of threads.flatMap(findingsIn)) {
    const { key, state, body, replaces } = asPosted;
    const latest = known.get(key)?.record ?? asPosted;
    const record = { ...latest, body: latest.body || body, ...(posted.closed && { state }) };
    known.set(key, { record, posted });
    if (replaces) retired.add(replaces);
  }
  for (const key of retired) {
    const finding = known.get(key);
    if (finding?.record.state === "open") finding.record = { ...finding.record, state: "fixed" };
  }
  return { ...memory, known: [...known.values()] };
}

function findingsIn(thread: Thread): Required<KnownFinding>[] {
  const markers = thread.comments.map((comment) => decodeMarker(comment.marker));
  return thread.comments.flatMap((comment, index) => {
    const marker = markers[index];
    if (marker?.type !== "finding") return [];
    const closing = markers.findLast(
      (other) => other?.type === "closed" && other.key === marker.record.key,
    );
    const state = closing?.type === "closed" ? closing.state : marker.record.state;
    const resolved = comment.resolved ?? thread.resolved;
    return {
      record: { ...marker.record, state },
      posted: { thread, comment, resolved, closed: state !== "open" },
    };
  });
}
