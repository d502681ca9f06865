import { eq, lte, sql } from "drizzle-orm";
import type { Db } from "../database.ts";
import { invitations, passwords, sessions, signInAttempts, users } from "../schema/people.ts";

/** For better-auth's drizzle adapter, under its names. */
export const AUTH_TABLES = { user: users, session: sessions, account: passwords };

/** Counts this attempt. The window opens with the first. */
export async function countSignInAttempt(
  db: Db,
  key: string,
  windowSeconds: number,
): Promise<{ count: number; secondsLeft: number }> {
  const { count, expiresAt } = signInAttempts;
  const end = sql`now() + make_interval(secs => ${windowSeconds})`;
  const [row] = await db
    .insert(signInAttempts)
    .values({ key, count: 1, expiresAt: end })
    .onConflictDoUpdate({
      target: signInAttempts.key,
      set: {
        count: sql`case when ${expiresAt} <= now() then 1 else ${count} + 1 end`,
        expiresAt: sql`case when ${expiresAt} <= now() then ${end} else ${expiresAt} end`,
      },
    })
    .returning({
      count,
      secondsLeft: sql<number>`ceil(extract(epoch from ${expiresAt} - now()))::integer`,
    });
  if (!row) throw new Error("An upsert returned no row.");
  return row;
}

export async function forgetSignInAttempts(db: Db, key: string): Promise<void> {
  await db.delete(signInAttempts).where(eq(signInAttempts.key, key));
}

export async function deleteExpiredGrants(db: Db): Promise<void> {
  for (const table of [sessions, invitations, signInAttempts]) {
    await db.delete(table).where(lte(table.expiresAt, new Date()));
  }
}
