import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { createRepo } from "./git-repo.ts";

afterEach(() => vi.unstubAllEnvs());

test("commits writes and deletions on main", () => {
  const repo = createRepo({ "src/a.ts": "a\n", "b.bin": new Uint8Array([0, 1]) });
  const head = repo.commit({ "b.bin": null, "c.ts": "c\n" }, "Swap");

  expect(repo.git("rev-parse", "main")).toBe(head);
  expect(repo.git("log", "--format=%s")).toBe("Swap\nStart");
  expect(repo.git("ls-files")).toBe("c.ts\nsrc/a.ts");
});

test("ignores the machine's git settings", () => {
  const home = createRepo({ "git/ignore": "*.ts\n" });
  vi.stubEnv("XDG_CONFIG_HOME", home.dir);
  vi.stubEnv("GIT_DIR", join(home.dir, ".git"));

  expect(createRepo({ "a.ts": "a\n" }).git("ls-files")).toBe("a.ts");
});
