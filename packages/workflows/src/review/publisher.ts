import type { Forge, MergeRequest, ReviewComment, ReviewResult } from "@muster/core-domain";
import {
  type Conclusion,
  closedComment,
  closingReply,
  failureComment,
  type Memory,
  type SummaryInput,
  summaryMessage,
} from "@muster/review-engine";
import { Poster } from "./poster.ts";

/** Says on the merge request how its review stands. */
export class Publisher {
  readonly #forge: Forge;
  readonly #mergeRequest: MergeRequest;
  readonly #memory: Memory;
  readonly #maxRounds: number;
  readonly #poster: Poster;
  readonly #threadUrls = new Map<string, string>();

  constructor(
    forge: Forge,
    mergeRequest: MergeRequest,
    memory: Memory,
    { maxRounds, dryRun = false }: { maxRounds: number; dryRun?: boolean },
  ) {
    this.#forge = forge;
    this.#mergeRequest = mergeRequest;
    this.#memory = memory;
    this.#maxRounds = maxRounds;
    this.#poster = new Poster(forge, mergeRequest, memory.summary, dryRun);
    for (const { record, posted } of memory.known) {
      if (posted) this.#threadUrls.set(record.key, posted.comment.url);
    }
  }

  get comments(): ReviewComment[] {
    return this.#poster.comments;
  }

  underWay(head: string): Promise<void> {
    return this.#summarize({ ledger: this.#memory.ledger, head });
  }

  /** For a run that ended with nothing new to remember. */
  stopped(result: ReviewResult): Promise<void> {
    return this.#summarize({ ledger: this.#memory.ledger, head: result.head, result });
  }

  async failed({ head, reason = "" }: ReviewResult): Promise<void> {
    const message = failureComment(this.#memory, head, reason);
    if (message) await this.#poster.comment(message);
  }

  /** The summary goes last, so that a commit is never recorded as reviewed before all is posted. */
  async concluded(conclusion: Conclusion, notes: readonly string[]): Promise<void> {
    const { result, threads, close, unverified, ledger } = conclusion;
    const diff = {
      headSha: result.head,
      mergeBaseSha: result.base,
      targetSha: this.#mergeRequest.targetSha,
    };
    const urls = await this.#poster.openThreads(diff, threads);
    for (const [index, { key }] of threads.entries()) {
      const url = urls[index];
      if (url !== undefined) this.#threadUrls.set(key, url);
    }
    for (const { record, posted } of close) {
      const words = {
        edit: closedComment(record, result.head),
        reply: closingReply(record, result.head),
      };
      await this.#poster.closeThread(posted, words);
    }
    await this.#summarize({ ledger, head: result.head, result, unverified, notes });
  }

  #summarize(input: SummaryInput): Promise<void> {
    const { repositories, capabilities } = this.#forge;
    const summary: SummaryInput = {
      ...input,
      maxRounds: this.#maxRounds,
      threadUrls: this.#threadUrls,
      codeUrl: ({ side, commit = input.head, path, line, endLine }) =>
        side === "new"
          ? repositories.fileUrl(this.#mergeRequest.repo, { sha: commit, path, line, endLine })
          : undefined,
    };
    return this.#poster.summary(summaryMessage(summary, capabilities.maxCommentLength));
  }
}
