import { type DiffFile, type DiffLine, diffOf } from "../stand-in/diff.ts";
import { notesOf, type PlacedNote, reply, startThread } from "../stand-in/items.ts";
import { addReview, headOf } from "../stand-in/merge-requests.ts";
import type { MergeRequest, Position, Review, User, Version } from "../stand-in/model.ts";
import { refuse } from "../stand-in/refusal.ts";
import {
  bodyFault,
  byId,
  type Call,
  checkedBody,
  invalid,
  notFound,
  type Operations,
  pull,
} from "./call.ts";
import * as entity from "./entities.ts";

interface Draft {
  path: string;
  body: string;
  line?: number;
  side?: string;
  start_line?: number;
  start_side?: string;
  subject_type?: "line" | "file";
}

interface NewReview {
  commit_id?: string;
  body?: string;
  event?: keyof typeof states;
  comments?: Draft[];
}

const states = {
  APPROVE: "APPROVED",
  REQUEST_CHANGES: "CHANGES_REQUESTED",
  COMMENT: "COMMENTED",
} as const;

const resource = "PullRequestReviewComment";

export const reviewOperations: Operations = {
  "pulls/list-reviews": (call) =>
    pull(call)
      .reviews.filter((review) => isVisible(review, call.user))
      .map((review) => entity.review(pull(call), review)),

  "pulls/list-review-comments": (call) => inlineNotes(call).map(entity.comment),

  "pulls/list-comments-for-review": (call) => {
    const review = byId(pull(call).reviews, call.path.review_id);
    // This one list still describes a place only by the old `position` field.
    const absent = { line: undefined, original_line: undefined, side: undefined };
    return inlineNotes(call)
      .filter(({ note }) => note.review === review)
      .map((placed) => ({ ...entity.comment(placed), ...absent }));
  },

  "pulls/create-review": (call: Call<NewReview>) => {
    const { user } = call;
    const request = pull(call);
    const { commit_id: sha = headOf(request), body = "", event, comments = [] } = call.body;
    const state = event ? states[event] : "PENDING";
    const isEmpty = body === "" && (comments.length > 0 || !event || event === "APPROVE");
    const fault = reviewerFault(request, user, state) ?? (isEmpty ? undefined : bodyFault(body));
    if (fault) rejectReview(fault);
    const version =
      versionAt(request, sha) ?? rejectReview("Commit is not part of the pull request");
    const files = diffOf(request, version);
    const placed = comments.map((draft) => {
      const position = bodyFault(draft.body) ?? place(files, version, draft);
      return typeof position === "string" ? rejectReview(position) : { ...draft, position };
    });

    const review = addReview(request, user, state, { body, sha });
    for (const each of placed)
      startThread(request, user, { body: each.body, review }, each.position);
    return entity.review(request, review);
  },

  "pulls/create-review-comment": (
    call: Call<Draft & { commit_id: string; in_reply_to?: number }>,
  ) => {
    const { in_reply_to: parent, commit_id: sha } = call.body;
    if (parent) return replyTo(call, parent);
    const request = pull(call);
    const body = checkedBody(resource, call.body.body);
    const version =
      versionAt(request, sha) ?? invalid(resource, "commit_id", "is not part of the pull request");
    const position = place(diffOf(request, version), version, call.body);
    if (typeof position === "string")
      invalid(resource, "pull_request_review_thread.line", position);
    const review = ownReview(call, sha);
    return entity.comment(startThread(request, call.user, { body, review }, position));
  },

  "pulls/create-reply-for-review-comment": (call: Call<{ body: string }>) =>
    replyTo(call, Number(call.path.comment_id)),
};

export function isVisible(review: Review | undefined, reader: User): boolean {
  return review?.state !== "PENDING" || review.user === reader;
}

function inlineNotes(call: Call): PlacedNote[] {
  return notesOf(pull(call)).filter(
    ({ thread, note }) => thread.position && isVisible(note.review, call.user),
  );
}

/** One bad comment rejects the whole review, and nothing says which. */
function rejectReview(cause: string): never {
  refuse(422, { message: "Unprocessable Entity", errors: [cause] });
}

function reviewerFault(request: MergeRequest, user: User, state: string): string | undefined {
  if (request.reviews.some((each) => each.user === user && each.state === "PENDING")) {
    return "User can only have one pending review per pull request";
  }
  const isVerdict = state === states.APPROVE || state === states.REQUEST_CHANGES;
  return isVerdict && request.author === user ? "Can not approve your own pull request" : undefined;
}

/** A comment that is posted alone gets a review of its own. */
function ownReview(call: Call, sha?: string): Review {
  const fault = reviewerFault(pull(call), call.user, states.COMMENT);
  if (fault) invalid("PullRequestReview", "user_id", fault);
  return addReview(pull(call), call.user, states.COMMENT, { sha });
}

function replyTo(call: Call<{ body: string }>, parent: number): object {
  const { item, thread, note } = inlineNotes(call).find((n) => n.note.id === parent) ?? notFound();
  if (note !== thread.notes[0]) invalid(resource, "in_reply_to", "must be a top-level comment");
  const body = checkedBody(resource, call.body.body);
  return entity.comment(reply(item, thread, call.user, { body, review: ownReview(call) }));
}

function versionAt({ versions }: MergeRequest, sha: string): Version | undefined {
  return versions.find(({ headSha }) => headSha === sha);
}

/** The position, or why there is none. */
function place(files: readonly DiffFile[], version: Version, draft: Draft): Position | string {
  const { path, line, side = "RIGHT", start_line: startLine, start_side: startSide = side } = draft;
  const file = files.find(({ newPath }) => newPath === path);
  if (!file) return "Path could not be resolved";
  if (draft.subject_type === "file") return { version, path };

  const end = lineAt(file, side, line);
  if (!end) return "Line could not be resolved";
  if (startLine !== undefined) {
    const start = lineAt(file, startSide, startLine);
    if (start?.hunk !== end.hunk) return "Start line must be part of the same hunk as the line";
    if (file.lines.indexOf(start) >= file.lines.indexOf(end)) {
      return "Start line must precede the end line";
    }
  }
  return { version, path, startLine, ...(side === "LEFT" ? { oldLine: line } : { newLine: line }) };
}

function lineAt({ lines }: DiffFile, side: string, line?: number): DiffLine | undefined {
  if (!line || (side !== "LEFT" && side !== "RIGHT")) return undefined;
  return lines.find(({ oldLine, newLine }) => (side === "LEFT" ? oldLine : newLine) === line);
}
