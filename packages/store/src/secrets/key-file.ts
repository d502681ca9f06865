import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { readFile, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";

export function keyFileOf(dataDir: string): string {
  return join(dataDir, "secret.key");
}

export async function readKeyFile(dataDir: string): Promise<string | undefined> {
  const file = keyFileOf(dataDir);
  return existsSync(file) ? (await readFile(file, "utf8")).trim() : undefined;
}

export function generateKey(): string {
  return randomBytes(32).toString("base64url");
}

export async function writeKeyFile(dataDir: string, key: string): Promise<void> {
  const file = keyFileOf(dataDir);
  await writeFile(`${file}.new`, `${key}\n`, { mode: 0o600, flush: true });
  await rename(`${file}.new`, file);
}
