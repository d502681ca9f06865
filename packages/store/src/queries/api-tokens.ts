import { and, eq, getTableColumns, gt, isNull, or } from "drizzle-orm";
import type { Db } from "../database.ts";
import { apiTokens, users } from "../schema/people.ts";
import { type Page, type PageRequest, paginate } from "./paging.ts";
import type { UserRow } from "./users.ts";

export type ApiTokenRow = typeof apiTokens.$inferSelect;

export async function insertApiToken(db: Db, token: ApiTokenRow): Promise<void> {
  await db.insert(apiTokens).values(token);
}

export async function findApiToken(db: Db, id: string): Promise<ApiTokenRow | undefined> {
  const [row] = await db.select().from(apiTokens).where(eq(apiTokens.id, id));
  return row;
}

export async function findTokenHolder(db: Db, hash: string): Promise<UserRow | undefined> {
  const isLive = or(isNull(apiTokens.expiresAt), gt(apiTokens.expiresAt, new Date()));
  const [row] = await db
    .select(getTableColumns(users))
    .from(apiTokens)
    .innerJoin(users, eq(users.id, apiTokens.userId))
    .where(and(eq(apiTokens.hash, hash), isLive));
  return row;
}

export function listApiTokens(
  db: Db,
  userId: string,
  page: PageRequest,
): Promise<Page<ApiTokenRow>> {
  return paginate(db.select().from(apiTokens), apiTokens, page, eq(apiTokens.userId, userId));
}

export async function deleteApiToken(db: Db, id: string): Promise<void> {
  await db.delete(apiTokens).where(eq(apiTokens.id, id));
}
