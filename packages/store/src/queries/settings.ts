import { DEFAULT_SERVICE_LIMITS, type ServiceLimits } from "@muster/core-domain";
import { sql } from "drizzle-orm";
import type { Db } from "../database.ts";
import { settings } from "../schema/jobs.ts";

export interface Settings {
  aiEnabled: boolean;
  limits: ServiceLimits;
}

export async function readSettings(db: Db): Promise<Settings> {
  const [row] = await db.select().from(settings);
  return {
    aiEnabled: row?.aiEnabled ?? true,
    limits: { ...DEFAULT_SERVICE_LIMITS, ...row?.limits },
  };
}

export async function changeSettings(
  db: Db,
  { aiEnabled, limits = {} }: { aiEnabled?: boolean; limits?: Partial<ServiceLimits> },
): Promise<void> {
  await db
    .insert(settings)
    .values({ id: "instance", aiEnabled, limits })
    .onConflictDoUpdate({
      target: settings.id,
      set: { aiEnabled, limits: sql`(${settings.limits}::jsonb || excluded.limits::jsonb)::json` },
    });
}
