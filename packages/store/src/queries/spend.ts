import { type Spend, spendOf, type Usage } from "@muster/core-domain";
import { and, eq, sql } from "drizzle-orm";
import type { Db } from "../database.ts";
import { jobs, monthlySpend } from "../schema/jobs.ts";

const THIS_MONTH = sql<string>`to_char(now() at time zone 'UTC', 'YYYY-MM')`;
const SPEND = { costUsd: monthlySpend.costUsd, unpricedTokens: monthlySpend.unpricedTokens };
const NO_SPEND: Spend = { costUsd: 0, unpricedTokens: 0 };

export async function spendThisMonth(db: Db, account: string): Promise<Spend> {
  const [row] = await db
    .select(SPEND)
    .from(monthlySpend)
    .where(and(eq(monthlySpend.account, account), eq(monthlySpend.month, THIS_MONTH)));
  return row ?? NO_SPEND;
}

/** Adds to the job and to the account's month, and gives both totals. It takes no lease to pay. */
export function recordSpend(
  db: Db,
  jobId: string,
  account: string,
  usage: Usage,
): Promise<{ job: Usage | undefined; month: Spend }> {
  const { requests, inputTokens, cachedInputTokens, outputTokens, costUsd } = jobs;
  return db.transaction(async (tx) => {
    const [job] = await tx
      .update(jobs)
      .set({
        requests: sql`${requests} + ${usage.requests}`,
        inputTokens: sql`${inputTokens} + ${usage.inputTokens}`,
        cachedInputTokens: sql`${cachedInputTokens} + ${usage.cachedInputTokens}`,
        outputTokens: sql`${outputTokens} + ${usage.outputTokens}`,
        costUsd: sql`${costUsd} + ${usage.costUsd}`,
      })
      .where(eq(jobs.id, jobId))
      .returning({ requests, inputTokens, cachedInputTokens, outputTokens, costUsd });
    const [month = NO_SPEND] = await tx
      .insert(monthlySpend)
      .values({ account, month: THIS_MONTH, ...spendOf(usage) })
      .onConflictDoUpdate({
        target: [monthlySpend.account, monthlySpend.month],
        set: {
          costUsd: sql`${SPEND.costUsd} + excluded.cost_usd`,
          unpricedTokens: sql`${SPEND.unpricedTokens} + excluded.unpriced_tokens`,
        },
      })
      .returning(SPEND);
    return { job, month };
  });
}
