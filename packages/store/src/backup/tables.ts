import { sql } from "drizzle-orm";
import type { Db } from "../database.ts";

export async function listTables(db: Db): Promise<string[]> {
  const rows = await db.execute<{ tablename: string }>(
    sql`select tablename from pg_tables where schemaname = 'public' order by tablename`,
  );
  return rows.map(({ tablename }) => tablename);
}
