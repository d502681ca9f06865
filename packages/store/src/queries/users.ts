import { and, eq, ne } from "drizzle-orm";
import type { Db } from "../database.ts";
import { groups, repos } from "../schema/forges.ts";
import { apiTokens, invitations, passwords, sessions, users } from "../schema/people.ts";
import { type Page, type PageRequest, paginate } from "./paging.ts";

export type UserRow = typeof users.$inferSelect;

/** Undefined if the email is taken, or if it would be a second root. */
export async function insertUser(
  db: Db,
  user: typeof users.$inferInsert,
): Promise<UserRow | undefined> {
  const [row] = await db.insert(users).values(user).onConflictDoNothing().returning();
  return row;
}

export async function findUser(db: Db, id: string): Promise<UserRow | undefined> {
  const [row] = await db.select().from(users).where(eq(users.id, id));
  return row;
}

export async function findRoot(db: Db): Promise<UserRow | undefined> {
  const [row] = await db.select().from(users).where(eq(users.rank, "root"));
  return row;
}

export async function isEmailTaken(db: Db, email: string, exceptBy = ""): Promise<boolean> {
  return (await db.$count(users, and(eq(users.email, email), ne(users.id, exceptBy)))) > 0;
}

export function listUsers(db: Db, page: PageRequest): Promise<Page<UserRow>> {
  return paginate(db.select().from(users), users, page);
}

export async function updateUser(
  db: Db,
  id: string,
  changes: Partial<Pick<UserRow, "name" | "email" | "rank">>,
): Promise<UserRow | undefined> {
  const set = { ...changes, updatedAt: new Date() };
  const [row] = await db.update(users).set(set).where(eq(users.id, id)).returning();
  return row;
}

export async function deleteUser(db: Db, id: string): Promise<void> {
  await db.delete(users).where(eq(users.id, id));
}

export async function hasPassword(db: Db, userId: string): Promise<boolean> {
  return (await db.$count(passwords, eq(passwords.userId, userId))) > 0;
}

/** Ends the user's sessions, and every link that would set another password. */
export async function replacePassword(db: Db, userId: string, hash: string): Promise<void> {
  await db
    .insert(passwords)
    .values({ userId, accountId: userId, password: hash })
    .onConflictDoUpdate({
      target: passwords.userId,
      set: { password: hash, updatedAt: new Date() },
    });
  await db.delete(sessions).where(eq(sessions.userId, userId));
  await db.delete(invitations).where(eq(invitations.userId, userId));
}

/** Ends all that acts in the user's name: tokens, sessions, invitations and automatic reviews. */
export async function revokeGrants(db: Db, userId: string): Promise<void> {
  await db.delete(apiTokens).where(eq(apiTokens.userId, userId));
  await db.delete(sessions).where(eq(sessions.userId, userId));
  await db.delete(invitations).where(eq(invitations.invitedBy, userId));
  const off = { autoReview: false, reviewerId: null, providerId: null, model: null, effort: null };
  await db.update(groups).set(off).where(eq(groups.reviewerId, userId));
  await db.update(repos).set(off).where(eq(repos.reviewerId, userId));
}
