import { and, eq } from "drizzle-orm";
import type { Db } from "../database.ts";
import { forgeAccounts } from "../schema/forges.ts";

export type ForgeAccountRow = typeof forgeAccounts.$inferSelect;

/** Replaces the user's account on that forge. Undefined if this one is another user's. */
export async function saveForgeAccount(
  tx: Db,
  account: Omit<ForgeAccountRow, "id" | "createdAt">,
): Promise<ForgeAccountRow | undefined> {
  const holder = await findForgeAccount(tx, account.forgeId, account.externalId);
  if (holder && holder.userId !== account.userId) return undefined;
  await deleteForgeAccount(tx, account.userId, account.forgeId);
  const [row] = await tx.insert(forgeAccounts).values(account).onConflictDoNothing().returning();
  return row;
}

export async function findForgeAccount(
  db: Db,
  forgeId: string,
  externalId: string,
): Promise<ForgeAccountRow | undefined> {
  const [row] = await db
    .select()
    .from(forgeAccounts)
    .where(and(eq(forgeAccounts.forgeId, forgeId), eq(forgeAccounts.externalId, externalId)));
  return row;
}

export async function listForgeAccounts(db: Db, userId: string): Promise<ForgeAccountRow[]> {
  return db.select().from(forgeAccounts).where(eq(forgeAccounts.userId, userId));
}

export async function renameForgeAccount(db: Db, id: string, username: string): Promise<void> {
  await db.update(forgeAccounts).set({ username }).where(eq(forgeAccounts.id, id));
}

export async function deleteForgeAccount(
  db: Db,
  userId: string,
  forgeId: string,
): Promise<boolean> {
  const rows = await db
    .delete(forgeAccounts)
    .where(and(eq(forgeAccounts.userId, userId), eq(forgeAccounts.forgeId, forgeId)))
    .returning();
  return rows.length > 0;
}
