import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { readFile, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { DatabaseLocation } from "../connect.ts";

export function keyFileOf(dataDir: string): string {
  return join(dataDir, "secret.key");
}

/** Only the embedded database may keep its key in a file: Postgres's processes must share one. */
export async function configuredKey(
  options: DatabaseLocation & { secretKey?: string },
): Promise<string | undefined> {
  const file = keyFileOf(options.dataDir);
  if (options.secretKey || options.databaseUrl || !existsSync(file)) return options.secretKey;
  return (await readFile(file, "utf8")).trim();
}

export function generateKey(): string {
  return randomBytes(32).toString("base64url");
}

export async function writeKeyFile(dataDir: string, key: string): Promise<void> {
  const file = keyFileOf(dataDir);
  await writeFile(`${file}.new`, `${key}\n`, { mode: 0o600, flush: true });
  await rename(`${file}.new`, file);
}
