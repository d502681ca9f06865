import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { createTempFolder } from "@muster/testkit";
import { expect, test } from "vitest";
import { lockFolder } from "./folder-lock.ts";

test.each([
  ["short", ""],
  ["too long for a socket", "deep".repeat(40)],
])("a folder whose path is %s has one holder at a time", async (_, name) => {
  const folder = join(createTempFolder(), name);
  const first = await lockFolder(folder);
  const second = await lockFolder(folder);
  expect([first.held, second.held]).toEqual([true, false]);
  expect(second.address.port).toBe(first.address.port);
  await Promise.all([first.release(), second.release()]);

  const third = await lockFolder(folder);
  expect(third.held).toBe(true);
  await third.release();
});

test("of many that try at once, no two hold it", async () => {
  const folder = createTempFolder();
  const locks = await Promise.all(Array.from({ length: 4 }, () => lockFolder(folder)));
  expect(locks.filter(({ held }) => held).length).toBeLessThan(2);
  await Promise.all(locks.map((lock) => lock.release()));
});

test("the socket of a killed process is cleared away, in a folder that only we can enter", async () => {
  const folder = createTempFolder();
  const run = join(folder, "run");
  mkdirSync(run, { mode: 0o755 });
  const script = `net.createServer().listen(".s.PGSQL.1", () => process.kill(process.pid, 9))`;
  spawnSync(process.execPath, ["-e", script], { cwd: run });
  expect(readdirSync(run)).toEqual([".s.PGSQL.1"]);

  const lock = await lockFolder(folder);
  expect(lock.held).toBe(true);
  expect(readdirSync(run)).toEqual([`.s.PGSQL.${lock.address.port}`]);
  expect(statSync(run).mode & 0o777).toBe(0o700);
  await lock.release();
});
