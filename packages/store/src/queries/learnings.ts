import { and, eq, not, type SQL } from "drizzle-orm";
import type { Db } from "../database.ts";
import { learnings } from "../schema/learnings.ts";
import { type Page, type PageRequest, paginate } from "./paging.ts";

export type LearningRow = typeof learnings.$inferSelect;

interface LearningRef {
  repoId: string;
  id: string;
}

/** Leaves alone those that are there already, edited or deleted ones too. */
export async function addLearnings(db: Db, rows: (typeof learnings.$inferInsert)[]): Promise<void> {
  if (rows.length > 0) await db.insert(learnings).values(rows).onConflictDoNothing();
}

export function listLearnings(
  db: Db,
  repoId: string,
  page: PageRequest,
): Promise<Page<LearningRow>> {
  return paginate(db.select().from(learnings), learnings, page, keptBy(repoId));
}

export async function updateLearning(
  db: Db,
  { repoId, id }: LearningRef,
  changes: Partial<LearningRow>,
): Promise<LearningRow | undefined> {
  const [row] = await db
    .update(learnings)
    .set({ ...changes, id })
    .where(and(keptBy(repoId), eq(learnings.id, id)))
    .returning();
  return row;
}

export function deleteLearning(db: Db, ref: LearningRef): Promise<LearningRow | undefined> {
  return updateLearning(db, ref, { deleted: true, title: "", code: "", reason: "" });
}

function keptBy(repoId: string): SQL | undefined {
  return and(eq(learnings.repoId, repoId), not(learnings.deleted));
}
