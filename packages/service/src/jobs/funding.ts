import { type Account, modelOf } from "@muster/agent-runtime";
import {
  type Depth,
  type Effort,
  fitEffort,
  type JobKind,
  type ModelChoice,
  monthCapReached,
  type Payer,
  type ServiceLimits,
  secondsToNextMonth,
  whoseKey,
} from "@muster/core-domain";
import { type Db, findProvider, findReviewKey, spendThisMonth } from "@muster/store";
import type { Context } from "../context.ts";
import { withDefaults } from "../providers/choice.ts";
import { accountOf, type Key } from "../providers/keys.ts";
import { Refusal } from "../refusal.ts";
import { INSTANCE_ACCOUNT } from "../settings/review-key.ts";

/** What a job runs on, and who pays. */
export interface Funding {
  account: Account;
  /** Where its spend is booked. */
  spendAccount: string;
  /** As the job records it. */
  record: { payer: Payer; provider: string | null; model: string; effort: Effort | null };
}

export function requireSupported({ kind, depth }: { kind: JobKind; depth: Depth }): void {
  if (kind !== "review") {
    throw new Refusal("unsupported", `This version runs only reviews, not ${kind}.`, {
      field: "kind",
    });
  }
  if (depth !== "quick") {
    throw new Refusal(
      "unsupported",
      `A ${depth} review builds the change in a sandbox, which this version lacks.`,
      { field: "depth" },
    );
  }
}

/** Asked when a job is requested and again when it starts, since keys come and go in between. */
export async function fund(
  context: Context,
  { kind, userId, choice: given }: { kind: JobKind; userId: string; choice: ModelChoice },
): Promise<Funding> {
  const { db } = context.store;
  const choice = given.providerId ? given : await withDefaults(db, userId, given);
  const [picked, reviewKey] = await Promise.all([
    choice.providerId ? findProvider(db, choice.providerId) : undefined,
    findReviewKey(db),
  ]);
  const found = whoseKey<Key>({ kind, userId, picked, reviewKey });
  if (!found) {
    throw new Refusal(
      "invalid",
      "There is no key to run on: whoever starts a job, or set up its automation, must save a provider.",
      { field: "providerId" },
    );
  }
  const { payer, key } = found;
  const account = accountOf(context, key, choice.model);
  const { id: model, name } = modelOf(account);
  const effort = fitEffort(name, choice.effort ?? undefined) ?? null;
  return {
    account,
    spendAccount: payer === "user" ? userId : INSTANCE_ACCOUNT,
    record: { payer, provider: "name" in key ? key.name : null, model, effort },
  };
}

export async function requireBudget(
  db: Db,
  { spendAccount, record }: Funding,
  limits: ServiceLimits,
): Promise<void> {
  const cap = monthCapReached(await spendThisMonth(db, spendAccount), record.payer, limits);
  if (!cap) return;
  throw new Refusal("rate-limited", `Spend has reached ${cap}.`, {
    retryAfterSeconds: secondsToNextMonth(new Date()),
  });
}
