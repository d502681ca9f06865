import { and, eq, type SQL, sql } from "drizzle-orm";
import type { Db } from "../database.ts";
import { sightings } from "../schema/events.ts";

export type Sighting = typeof sightings.$inferSelect;
export type NewSighting = Omit<typeof sightings.$inferInsert, "version" | "seenAt">;

type Key = Pick<Sighting, "repoId" | "number">;

/** Keeps a statement under Postgres's limit on parameters. */
const ROWS_AT_ONCE = 1000;

const target = [sightings.repoId, sightings.number];
const touched = { version: sql`${sightings.version} + 1`, seenAt: sql`now()` };

export async function findSighting(
  db: Db,
  repoId: string,
  number: number,
): Promise<Sighting | undefined> {
  const [row] = await db.select().from(sightings).where(is({ repoId, number }));
  return row;
}

export function listOpenSightings(db: Db, repoId: string): Promise<Sighting[]> {
  return db
    .select()
    .from(sightings)
    .where(and(eq(sightings.repoId, repoId), sightings.open));
}

/** False, with nothing written, if `previous` is no longer the latest. */
export async function replaceSighting(
  db: Db,
  previous: Sighting | undefined,
  next: NewSighting,
): Promise<boolean> {
  const written = await db
    .insert(sightings)
    .values(next)
    .onConflictDoUpdate({
      target,
      set: { ...next, ...touched },
      setWhere: eq(sightings.version, previous?.version ?? 0),
    })
    .returning({ number: sightings.number });
  return written.length > 0;
}

/** One that is known keeps its fingerprint, so that polling still notices what else is new in it. */
export async function saveBacklog(db: Db, rows: NewSighting[]): Promise<void> {
  const set = { head: sql`excluded.head`, outcome: sql`excluded.outcome`, ...touched };
  for (let start = 0; start < rows.length; start += ROWS_AT_ONCE) {
    await db
      .insert(sightings)
      .values(rows.slice(start, start + ROWS_AT_ONCE))
      .onConflictDoUpdate({ target, set });
  }
}

export async function closeSighting(db: Db, repoId: string, number: number): Promise<void> {
  await db.update(sightings).set({ open: false }).where(is({ repoId, number }));
}

/** True for the one caller that changed it. */
export async function noteSignoff(db: Db, key: Key, signoff: string | null): Promise<boolean> {
  const changed = await db
    .update(sightings)
    .set({ signoff })
    .where(and(is(key), sql`${sightings.signoff} is distinct from ${signoff}`))
    .returning({ number: sightings.number });
  return changed.length > 0;
}

export async function setAwaitsSignoff(db: Db, key: Key, awaitsSignoff: boolean): Promise<void> {
  await db.update(sightings).set({ awaitsSignoff }).where(is(key));
}

function is({ repoId, number }: Key): SQL | undefined {
  return and(eq(sightings.repoId, repoId), eq(sightings.number, number));
}
