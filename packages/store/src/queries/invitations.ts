import { and, eq, gt, type SQL } from "drizzle-orm";
import type { Db } from "../database.ts";
import { invitations } from "../schema/people.ts";
import { type Page, type PageRequest, paginate } from "./paging.ts";

export type InvitationRow = typeof invitations.$inferSelect;

export async function insertInvitation(db: Db, invitation: InvitationRow): Promise<void> {
  await db.insert(invitations).values(invitation);
}

export async function findInvitation(
  db: Db,
  by: { id: string } | { hash: string },
): Promise<InvitationRow | undefined> {
  const match = "id" in by ? eq(invitations.id, by.id) : eq(invitations.hash, by.hash);
  const [row] = await db.select().from(invitations).where(and(match, isLive()));
  return row;
}

export function listInvitations(db: Db, page: PageRequest): Promise<Page<InvitationRow>> {
  return paginate(db.select().from(invitations), invitations, page, isLive());
}

/** Of callers who race for it, one gets true. */
export async function deleteInvitation(db: Db, id: string): Promise<boolean> {
  return (await db.delete(invitations).where(eq(invitations.id, id)).returning()).length > 0;
}

function isLive(): SQL {
  return gt(invitations.expiresAt, new Date());
}
