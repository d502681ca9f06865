import { createHash, randomUUID } from "node:crypto";
import { cpSync, existsSync } from "node:fs";
import { mkdir, rename, rm } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import { createTempFolder } from "@muster/testkit";
import { clusterOf } from "./connect.ts";
import { createCluster } from "./embedded/backend.ts";

const CACHE = join(import.meta.dirname, "../node_modules/.cache/blank-database");

/** A data folder with a blank embedded database, which takes seconds to make and not to copy. */
export async function createTestDataDir(): Promise<string> {
  // The path names PGlite's version.
  const pglite = createRequire(import.meta.url).resolve("@electric-sql/pglite");
  const template = join(CACHE, createHash("sha256").update(pglite).digest("hex"));
  if (!existsSync(template)) {
    const own = join(CACHE, randomUUID());
    await mkdir(CACHE, { recursive: true });
    await createCluster(own);
    // Another test file may have got there first.
    await rename(own, template).catch(() => rm(own, { recursive: true }));
  }
  const dataDir = createTempFolder();
  cpSync(template, clusterOf(dataDir), { recursive: true });
  return dataDir;
}
