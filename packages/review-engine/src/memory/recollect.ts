import { byImportance, type Comment, type Discussion, type Thread } from "@muster/core-domain";
import { EMPTY_LEDGER, type FindingRecord, type Ledger, withFilesUnread } from "./ledger.ts";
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
  /** The notes that continue the summary, oldest first, and the records that each holds. */
  overflow: { comment: Comment; keys: string[] }[];
  /** Its records are those of `known` that are open or dismissed. */
  ledger: Ledger;
  /** Fixed and replaced ones too, as their threads can still be answered. */
  known: KnownFinding[];
  /** The fingerprints of failures that people have been told of. */
  failures: Set<string>;
}

/** The summary is written last, so after a crash the other comments know what it does not. */
export function recollect({ comments, threads }: Discussion): Memory {
  const memory = readNotes(comments);
  const known = new Map(memory.known.map((finding) => [finding.record.key, finding]));
  const justFixed: FindingRecord[] = [];
  for (const { record: asPosted, posted } of threads.flatMap(findingsIn)) {
    const noted = known.get(asPosted.key)?.record;
    const latest = noted ?? asPosted;
    const state = latest.state === "open" ? asPosted.state : latest.state;
    if (noted && state === "fixed") justFixed.push(noted);
    known.set(asPosted.key, { record: { ...latest, state, body: asPosted.body }, posted });
  }

  const replaced = [...known.values()].flatMap(({ record }) => record.replaces ?? []);
  const retired = new Set([...memory.ledger.retired, ...replaced]);
  const reviewed = withFilesUnread(memory.ledger.reviewed, justFixed);
  return withKnown(
    { ...memory, ledger: { ...memory.ledger, reviewed, retired: [...retired] } },
    [...known.values()].map((finding) =>
      retired.has(finding.record.key) && finding.record.state === "open"
        ? inState("fixed", finding)
        : finding,
    ),
  );
}

export function withKnown(memory: Memory, known: KnownFinding[]): Memory {
  const records = known.map(({ record }) => record).filter(({ state }) => state !== "fixed");
  return { ...memory, known, ledger: { ...memory.ledger, records: records.sort(byImportance) } };
}

export function inState(state: FindingRecord["state"], finding: KnownFinding): KnownFinding {
  return { ...finding, record: { ...finding.record, state } };
}

/** A record that a crash left in two notes is listed twice, and the later one counts. */
function readNotes(comments: readonly Comment[]): Memory {
  const memory: Memory = { overflow: [], ledger: EMPTY_LEDGER, known: [], failures: new Set() };
  const overflowed: FindingRecord[] = [];
  for (const comment of comments) {
    const marker = decodeMarker(comment.marker);
    if (marker?.type === "failure") memory.failures.add(marker.fingerprint);
    if (marker?.type === "overflow") {
      memory.overflow.push({ comment, keys: marker.records.map(({ key }) => key) });
      overflowed.push(...marker.records);
    }
    if (marker?.type === "summary" && !memory.summary) {
      memory.summary = comment;
      memory.ledger = marker.ledger;
    }
  }
  const known = [...memory.ledger.records, ...overflowed].map((record) => ({ record }));
  return { ...memory, known };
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
