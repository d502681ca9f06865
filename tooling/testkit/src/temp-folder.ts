import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const folders: string[] = [];

// vitest kills its workers, so no exit hook runs there.
if ("__vitest_worker__" in globalThis) (await import("vitest")).afterAll(removeFolders);
else process.once("exit", removeFolders);

/** An empty folder that is removed when the test file, or else the process, ends. */
export function createTempFolder(): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "muster-test-")));
  folders.push(folder);
  return folder;
}

function removeFolders(): void {
  for (const folder of folders.splice(0)) rmSync(folder, { recursive: true, force: true });
}
