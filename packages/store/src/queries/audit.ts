import { and, eq } from "drizzle-orm";
import type { Db } from "../database.ts";
import { auditEntries } from "../schema/people.ts";
import { type Page, type PageRequest, paginate } from "./paging.ts";

export async function insertAuditEntry(
  db: Db,
  entry: typeof auditEntries.$inferInsert,
): Promise<void> {
  await db.insert(auditEntries).values(entry);
}

export function listAuditEntries(
  db: Db,
  { actorId, subject, ...page }: PageRequest & { actorId?: string; subject?: string },
): Promise<Page<typeof auditEntries.$inferSelect>> {
  const filter = and(
    actorId ? eq(auditEntries.actorId, actorId) : undefined,
    subject ? eq(auditEntries.subject, subject) : undefined,
  );
  return paginate(db.select().from(auditEntries), auditEntries, page, filter);
}
