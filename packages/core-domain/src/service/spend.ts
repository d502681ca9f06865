import type { Usage } from "../usage.ts";
import { formatCount } from "../wording.ts";
import type { ServiceLimits } from "./limits.ts";
import type { Payer } from "./whose-key.ts";

export interface Spend {
  costUsd: number;
  /** Tokens of requests whose price is unknown, which `costUsd` leaves out. */
  unpricedTokens: number;
}

export function spendOf({ costUsd, inputTokens, outputTokens }: Usage): Spend {
  return costUsd === null
    ? { costUsd: 0, unpricedTokens: inputTokens + outputTokens }
    : { costUsd, unpricedTokens: 0 };
}

/** Names the cap, if the job has reached one. */
export function jobCapReached(spend: Spend, limits: ServiceLimits): string | undefined {
  return capReached(spend, "the job's cap", limits.jobCostUsd, limits.jobTokens);
}

/** Names the cap, if the payer has reached one this month. */
export function monthCapReached(
  spend: Spend,
  payer: Payer,
  limits: ServiceLimits,
): string | undefined {
  const whose = payer === "user" ? "the user's" : "the instance review key's";
  const { [`${payer}MonthCostUsd` as const]: costUsd, [`${payer}MonthTokens` as const]: tokens } =
    limits;
  return capReached(spend, `${whose} monthly cap`, costUsd, tokens);
}

function capReached(
  spend: Spend,
  name: string,
  costUsd: number,
  tokens: number,
): string | undefined {
  if (spend.costUsd >= costUsd) return `${name} of $${costUsd}`;
  return spend.unpricedTokens >= tokens ? `${name} of ${formatCount(tokens)} tokens` : undefined;
}

/** Months are those of UTC. */
export function secondsToNextMonth(now: Date): number {
  const next = Date.UTC(now.getUTCFullYear(), now.getUTCMonth() + 1);
  return Math.ceil((next - now.getTime()) / 1000);
}
