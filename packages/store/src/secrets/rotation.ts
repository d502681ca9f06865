import { InputError } from "@muster/core-domain";
import { type SQLWrapper, sql } from "drizzle-orm";
import type { Db } from "../database.ts";
import { keyCheck } from "../schema/platform.ts";
import type { Keyring } from "./vault.ts";

const KEY_CHECK = { table: "key_check", column: "sealed_nothing", id: "only" };

/** The keys that the stored secrets are sealed with. */
export async function keyIdsInUse(db: Db): Promise<string[]> {
  const ids = new Set<string>();
  for (const { table, column } of await sealedColumns(db)) {
    const rows = await db.execute<{ id: string }>(sql`
      select distinct split_part(${column}, '.', 1) as id from ${table} where ${column} is not null`);
    for (const { id } of rows) ids.add(id);
  }
  return [...ids];
}

export function requireKeys(vault: Keyring, keyIds: readonly string[], holder: string): void {
  const missing = keyIds.find((id) => !vault.knows(id));
  if (missing === undefined) return;
  throw new InputError(
    `MUSTER_SECRET_KEY is wrong: ${holder} holds secrets sealed with key ${missing}, and this is ` +
      `key ${vault.currentId}. Nothing was changed. To change keys, give the old one as ` +
      "MUSTER_PREVIOUS_SECRET_KEY.",
  );
}

/** Leaves every secret sealed with the current key. */
export async function adoptCurrentKey(tx: Db, vault: Keyring): Promise<void> {
  await tx
    .insert(keyCheck)
    .values({ id: KEY_CHECK.id, sealedNothing: vault.seal("", KEY_CHECK) })
    .onConflictDoNothing();

  for (const { table, column } of await sealedColumns(tx)) {
    const stale = await tx.execute<{ sealed: string }>(sql`
      select ${column} as sealed from ${table}
      where split_part(${column}, '.', 1) <> ${vault.currentId}`);
    if (stale.length === 0) continue;
    const fresh = Object.fromEntries(stale.map(({ sealed }) => [sealed, vault.reseal(sealed)]));
    await tx.execute(sql`
      update ${table} set ${column} = resealed.value
      from json_each_text(${JSON.stringify(fresh)}::json) as resealed
      where ${table}.${column} = resealed.key`);
  }
}

/** Asks the database, not our schema, as the key is checked before any migration. */
async function sealedColumns(db: Db): Promise<{ table: SQLWrapper; column: SQLWrapper }[]> {
  const rows = await db.execute<{ table_name: string; column_name: string }>(sql`
    select table_name, column_name from information_schema.columns
    where table_schema = 'public' and column_name like 'sealed%'`);
  return rows.map((row) => ({
    table: sql.identifier(row.table_name),
    column: sql.identifier(row.column_name),
  }));
}
