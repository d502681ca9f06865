import { and, eq, inArray } from "drizzle-orm";
import type { Db } from "../database.ts";
import { repos } from "../schema/forges.ts";
import { type Page, type PageRequest, paginate } from "./paging.ts";

export type RepoRow = typeof repos.$inferSelect;

/** Undefined if it is connected already. */
export async function insertRepo(
  db: Db,
  repo: typeof repos.$inferInsert,
): Promise<RepoRow | undefined> {
  const [row] = await db.insert(repos).values(repo).onConflictDoNothing().returning();
  return row;
}

export async function findRepoRow(db: Db, id: string): Promise<RepoRow | undefined> {
  const [row] = await db.select().from(repos).where(eq(repos.id, id));
  return row;
}

export async function findRepoRows(db: Db, ids: readonly string[]): Promise<RepoRow[]> {
  return db.select().from(repos).where(inArray(repos.id, ids));
}

export function listRepos(
  db: Db,
  { forgeId, groupId, ...page }: PageRequest & { forgeId?: string; groupId?: string },
): Promise<Page<RepoRow>> {
  const filter = and(
    forgeId ? eq(repos.forgeId, forgeId) : undefined,
    groupId ? eq(repos.groupId, groupId) : undefined,
  );
  return paginate(db.select().from(repos), repos, page, filter);
}

export async function updateRepo(
  db: Db,
  id: string,
  changes: Partial<RepoRow>,
): Promise<RepoRow | undefined> {
  // With the id, there is always something to set.
  const set = { ...changes, id };
  const [row] = await db.update(repos).set(set).where(eq(repos.id, id)).returning();
  return row;
}

export async function deleteRepo(db: Db, id: string): Promise<void> {
  await db.delete(repos).where(eq(repos.id, id));
}
