import { chown } from "node:fs/promises";

const NOBODY = 65534;

/** Gitea and Postgres refuse root. Gives `paths` to the account that they should run as. */
export async function unprivilegedAccount(
  ...paths: string[]
): Promise<{ uid: number; gid: number } | undefined> {
  if (process.getuid?.() !== 0) return undefined;
  await Promise.all(paths.map((path) => chown(path, NOBODY, NOBODY)));
  return { uid: NOBODY, gid: NOBODY };
}
