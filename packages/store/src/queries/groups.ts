import { and, eq, inArray, isNotNull, isNull, sql } from "drizzle-orm";
import type { Db } from "../database.ts";
import { watches } from "../schema/events.ts";
import { groups, repos } from "../schema/forges.ts";
import { type Page, type PageRequest, paginate } from "./paging.ts";
import type { RepoRow } from "./repos.ts";

export type GroupRow = typeof groups.$inferSelect;

/** Undefined if it is connected already. */
export async function insertGroup(
  db: Db,
  group: typeof groups.$inferInsert,
): Promise<GroupRow | undefined> {
  const [row] = await db.insert(groups).values(group).onConflictDoNothing().returning();
  return row;
}

export async function findGroup(db: Db, id: string): Promise<GroupRow | undefined> {
  const [row] = await db.select().from(groups).where(eq(groups.id, id));
  return row;
}

/** Without `ids`, all of them. */
export async function findGroups(db: Db, ids?: readonly string[]): Promise<GroupRow[]> {
  return db
    .select()
    .from(groups)
    .where(ids && inArray(groups.id, ids));
}

export function listGroups(db: Db, page: PageRequest): Promise<Page<GroupRow>> {
  return paginate(db.select().from(groups), groups, page);
}

export async function updateGroup(
  db: Db,
  id: string,
  changes: Partial<GroupRow>,
): Promise<GroupRow | undefined> {
  const set = { ...changes, id };
  const [row] = await db.update(groups).set(set).where(eq(groups.id, id)).returning();
  return row;
}

/** Returns the repositories that went with it. */
export async function deleteGroup(tx: Db, id: string): Promise<RepoRow[]> {
  const gone = await tx
    .delete(repos)
    .where(and(eq(repos.groupId, id), eq(repos.cameWithGroup, true)))
    .returning();
  await tx.delete(groups).where(eq(groups.id, id));
  return gone;
}

/**
 * Makes these the group's repositories. New ones are connected unless they are archived; those
 * that have left stay connected, on their own. Only rows that change are written.
 */
export async function setGroupRepos(
  tx: Db,
  group: Pick<GroupRow, "id" | "forgeId">,
  listed: readonly { id: string; path: string; archived: boolean }[],
): Promise<void> {
  const listing = JSON.stringify(listed.map(({ id, path, archived }) => ({ id, path, archived })));
  await tx.execute(sql`
    with listed as (
      select distinct on (id) * from json_to_recordset(${listing}::json)
        as listed (id text, path text, archived boolean)
    ), departed as (
      update ${repos} set group_id = null, came_with_group = false
      where group_id = ${group.id} and external_id not in (select id from listed)
    ), changed as (
      update ${repos} set group_id = ${group.id}, path = listed.path from listed
      where forge_id = ${group.forgeId} and external_id = listed.id
        and (group_id, repos.path) is distinct from (${group.id}, listed.path)
    )
    insert into ${repos} (id, forge_id, group_id, external_id, path, came_with_group)
    select gen_random_uuid(), ${group.forgeId}, ${group.id}, id, path, true
    from listed where not archived
    on conflict do nothing`);
}

export async function findRepoAwaitingWebhook(
  db: Db,
  groupId: string,
): Promise<RepoRow | undefined> {
  const [row] = await db
    .select()
    .from(repos)
    .where(and(eq(repos.groupId, groupId), eq(repos.webhook, "pending")))
    .limit(1);
  return row;
}

/** Its repositories that are watched, and have no settings of their own. */
export async function findWatchedHeirs(db: Db, groupId: string): Promise<RepoRow[]> {
  const isWatched = inArray(repos.id, db.select({ id: watches.repoId }).from(watches));
  return db
    .select()
    .from(repos)
    .where(and(eq(repos.groupId, groupId), isNull(repos.autoReview), isWatched));
}

/** Does nothing if they have been called off meanwhile. */
export async function turnOnGroupReviews(db: Db, id: string): Promise<void> {
  await db
    .update(groups)
    .set({ autoReview: true })
    .where(and(eq(groups.id, id), isNotNull(groups.reviewerId)));
}
