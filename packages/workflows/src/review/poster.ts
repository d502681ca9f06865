import {
  type DiffRefs,
  type Forge,
  ForgePermissionError,
  type ItemRef,
  type Message,
  type ReviewComment,
  splitMarker,
  type ThreadDraft,
} from "@muster/core-domain";
import type { FindingThread, Memory } from "@muster/review-engine";

/** Every write of a review goes through here. In a dry run they are only listed. */
export class Poster {
  readonly #forge: Forge;
  readonly #ref: ItemRef;
  readonly #dryRun: boolean;
  readonly #posted: ReviewComment[] = [];
  #summary: { id: string; text: string; marker?: string } | undefined;
  #summaryBody: string | undefined;
  #mayResolve = true;

  constructor(forge: Forge, ref: ItemRef, summary: Memory["summary"], dryRun: boolean) {
    this.#forge = forge;
    this.#ref = ref;
    this.#summary = summary;
    this.#dryRun = dryRun;
  }

  /** What was posted, or would be, with the summary last. */
  get comments(): ReviewComment[] {
    return [...this.#posted, ...(this.#summaryBody ? [{ body: this.#summaryBody }] : [])];
  }

  /** Creates the one summary note, or edits it if it would read differently. */
  async summary(message: Message): Promise<void> {
    const body = this.#forge.render(message);
    const next = splitMarker(body);
    const current = this.#summary;
    if (!this.#dryRun && (current?.text !== next.text || current.marker !== next.marker)) {
      const { mergeRequests } = this.#forge;
      if (current) await mergeRequests.editComment(this.#ref, current.id, message);
      const { id } = current ?? (await mergeRequests.comment(this.#ref, message));
      this.#summary = { id, ...next };
    }
    this.#summaryBody = body;
  }

  async comment(message: Message): Promise<void> {
    if (!this.#dryRun) await this.#forge.mergeRequests.comment(this.#ref, message);
    this.#posted.push({ body: this.#forge.render(message) });
  }

  /** Gives each new thread's URL: empty in a dry run, undefined where the forge would not place it. */
  async openThreads(
    diff: DiffRefs,
    drafts: readonly ThreadDraft[],
  ): Promise<(string | undefined)[]> {
    if (drafts.length === 0) return [];
    const placements = this.#dryRun
      ? undefined
      : await this.#forge.threads.open(this.#ref, diff, drafts);
    return drafts.map(({ anchor, message }, index) => {
      const placement = placements?.[index];
      if (placement && !placement.placed) return undefined;
      const line = anchor.newLine ?? anchor.oldLine;
      this.#posted.push({ path: anchor.path, line, body: this.#forge.render(message, anchor) });
      return placement?.thread.url ?? "";
    });
  }

  /**
   * Resolves the thread and then says why. A crash in between leaves what looks like someone's claim
   * of a fix, which the next run checks and completes.
   */
  async closeThread(
    posted: FindingThread,
    words: { edit: Message; reply: Message },
  ): Promise<void> {
    const { thread, comment } = posted;
    const canEdit =
      posted.resolved || !this.#forge.capabilities.resolveThreads || (await this.#resolve(posted));
    if (!this.#dryRun) {
      if (canEdit) await this.#forge.threads.edit(this.#ref, comment.id, words.edit);
      else await this.#forge.threads.reply(this.#ref, thread, words.reply);
    }
    const body = this.#forge.render(canEdit ? words.edit : words.reply);
    this.#posted.push({ path: thread.path, line: thread.line ?? undefined, body });
  }

  async #resolve({ thread }: FindingThread): Promise<boolean> {
    if (this.#dryRun || !this.#mayResolve) return this.#mayResolve;
    try {
      await this.#forge.threads.resolve(this.#ref, thread);
    } catch (error) {
      if (!(error instanceof ForgePermissionError)) throw error;
      this.#mayResolve = false;
    }
    return this.#mayResolve;
  }
}
