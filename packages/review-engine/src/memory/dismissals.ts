import {
  type Access,
  type Comment,
  codeSpan,
  type Discussion,
  type ForgeUser,
  hasRole,
  inertLine,
} from "@muster/core-domain";
import { toSlug } from "../recall/report.ts";
import type { KnownFinding, Memory } from "./recollect.ts";

export interface Dismissals {
  memory: Memory;
  /** For the summary, in Markdown: each dismissal that did not count, and why. */
  notes: string[];
}

interface Request {
  comment: Comment;
  targets: KnownFinding[];
  /** What is wrong with it, whoever wrote it. */
  fault?: string;
}

/** People type it in any case, and some in bold. */
const DISMISSAL = /^[\s*_`]*dismissed[*_]*[ \t]*[:：][\s*_`]*([\p{L}\p{N}_-]*)/iu;

/** Marks as dismissed what someone with write access has dismissed since the last run. */
export async function applyDismissals(
  memory: Memory,
  discussion: Discussion,
  accessOf: (user: ForgeUser | null) => Promise<Access>,
): Promise<Dismissals> {
  const applied = new Set(memory.ledger.dismissals);
  const lookUps = new Map<string | undefined, Promise<Access>>();
  const dismissedIds = new Set<string>();
  const notes: string[] = [];

  for (const { comment, targets, fault } of requestsIn(discussion, memory.known)) {
    const settled =
      targets.length > 0 && targets.every(({ record }) => record.state === "dismissed");
    if (settled) applied.add(comment.id);
    if (applied.has(comment.id)) continue;
    const lookUp = lookUps.get(comment.author?.id) ?? accessOf(comment.author);
    lookUps.set(comment.author?.id, lookUp);
    const refusal = whyRefused(await lookUp) ?? fault;
    if (refusal) {
      const who = inertLine(comment.author?.username ?? "a deleted user");
      notes.push(`[A dismissal](${comment.url}) by ${who} does not count: ${refusal}.`);
      continue;
    }
    applied.add(comment.id);
    for (const { record } of targets) dismissedIds.add(record.id);
  }

  const known = memory.known.map(
    (finding): KnownFinding =>
      dismissedIds.has(finding.record.id)
        ? { ...finding, record: { ...finding.record, state: "dismissed" } }
        : finding,
  );
  return {
    memory: { ...memory, known, ledger: { ...memory.ledger, dismissals: [...applied] } },
    notes,
  };
}

function whyRefused(access: Access): string | undefined {
  if (access.role === "unknown") {
    return `the token needs ${inertLine(access.missingRight)} to tell who has write access`;
  }
  return hasRole(access, "write") ? undefined : "it takes write access";
}

function* requestsIn(discussion: Discussion, known: readonly KnownFinding[]): Generator<Request> {
  for (const comment of discussion.comments) {
    const slug = slugNamedBy(comment);
    if (slug === undefined) continue;
    const targets = known.filter(({ record }) => record.slug === slug);
    const fault = `it names no finding; write ${codeSpan("Dismissed: SLUG, reason")}`;
    yield { comment, targets, ...(targets.length === 0 && { fault }) };
  }

  const byComment = new Map(known.map((finding) => [finding.posted?.comment.id, finding]));
  for (const { comments } of discussion.threads) {
    const above: KnownFinding[] = [];
    for (const comment of comments) {
      const finding = byComment.get(comment.id);
      if (finding) above.push(finding);
      const slug = slugNamedBy(comment);
      if (slug !== undefined && above.length > 0) yield replyRequest(comment, slug, above);
    }
  }
}

/** On Gitea, findings on one line share a thread, and a reply may not say which it means. */
function replyRequest(comment: Comment, slug: string, above: readonly KnownFinding[]): Request {
  const named = above.filter(({ record }) => record.slug === slug);
  const open = above.filter(({ record }) => record.state === "open");
  const targets = [named, open].find((some) => some.length > 0) ?? above.slice(-1);
  if (named.length > 0 || targets.length === 1) return { comment, targets };
  const fault = `its line has several findings; write ${codeSpan("Dismissed: SLUG, reason")}`;
  return { comment, targets, fault };
}

/** The first word of a dismissal, as a slug. Undefined for any other comment. */
function slugNamedBy({ text, marker }: Comment): string | undefined {
  const word = marker === undefined ? DISMISSAL.exec(text)?.[1] : undefined;
  return word && toSlug(word);
}
