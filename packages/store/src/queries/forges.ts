import { and, eq, isNotNull, notExists } from "drizzle-orm";
import type { Db, SecretPlace } from "../database.ts";
import { forges, groups, repos } from "../schema/forges.ts";
import { type Page, type PageRequest, paginate } from "./paging.ts";

export type ForgeRow = typeof forges.$inferSelect;

export function forgeSecretPlace(id: string, secret: "token" | "oauth_secret"): SecretPlace {
  return { table: "forges", column: `sealed_${secret}`, id };
}

/** Undefined if there is one at that URL. */
export async function insertForge(
  db: Db,
  forge: typeof forges.$inferInsert,
): Promise<ForgeRow | undefined> {
  const [row] = await db.insert(forges).values(forge).onConflictDoNothing().returning();
  return row;
}

export async function findForge(db: Db, id: string): Promise<ForgeRow | undefined> {
  const [row] = await db.select().from(forges).where(eq(forges.id, id));
  return row;
}

export function listForges(db: Db, page: PageRequest): Promise<Page<ForgeRow>> {
  return paginate(db.select().from(forges), forges, page);
}

export async function listOAuthForges(db: Db): Promise<ForgeRow[]> {
  return db.select().from(forges).where(isNotNull(forges.oauthClientId)).orderBy(forges.url);
}

export async function updateForge(
  db: Db,
  id: string,
  changes: Partial<ForgeRow>,
): Promise<ForgeRow | undefined> {
  const [row] = await db.update(forges).set(changes).where(eq(forges.id, id)).returning();
  return row;
}

/** False if a group or a repository is connected through it. */
export async function deleteUnusedForge(db: Db, id: string): Promise<boolean> {
  const unused = [groups, repos].map((table) =>
    notExists(db.select().from(table).where(eq(table.forgeId, id))),
  );
  const rows = await db
    .delete(forges)
    .where(and(eq(forges.id, id), ...unused))
    .returning();
  return rows.length > 0;
}
