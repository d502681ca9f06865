import type { ReviewResult } from "@muster/core-domain";
import type { Conclusion, Memory } from "@muster/review-engine";

/** What a run concluded, as plain JSON. */
export interface SavedReview {
  /** The change and the history that it holds for. */
  basis: string;
  conclusion: Omit<Conclusion, "close"> & { close: Conclusion["close"][number]["record"][] };
}

/** Lets a run that was stopped while it posted be finished without asking the model again. */
export interface Checkpoint {
  saved?: SavedReview | null;
  /** Awaited before any finding is posted. */
  save(review: SavedReview): Promise<void>;
}

/** What is left to post of the saved conclusion if that still holds, or else a new one, saved. */
export async function concludeOnce(
  checkpoint: Checkpoint | undefined,
  { base, head }: Pick<ReviewResult, "base" | "head">,
  memory: Memory,
  review: () => Promise<Conclusion>,
): Promise<Conclusion> {
  const { reviewed, rounds } = memory.ledger;
  const basis = JSON.stringify([base, head, reviewed?.head, reviewed?.rules, rounds.length]);
  if (checkpoint?.saved?.basis === basis) return remainderOf(checkpoint.saved, memory);

  const conclusion = await review();
  const close = conclusion.close.map(({ record }) => record);
  await checkpoint?.save({ basis, conclusion: { ...conclusion, close } });
  return conclusion;
}

function remainderOf({ conclusion }: SavedReview, { known }: Memory): Conclusion {
  const threads = new Map(known.map(({ record, posted }) => [record.key, posted]));
  return {
    ...conclusion,
    threads: conclusion.threads.filter(({ key }) => !threads.get(key)),
    close: conclusion.close.flatMap((record) => {
      const posted = threads.get(record.key);
      return posted && !posted.closed ? { record, posted } : [];
    }),
  };
}
