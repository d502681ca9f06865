import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { createRepo } from "@muster/testkit";
import { expect, it } from "vitest";

const vitest = join(import.meta.dirname, "../../../node_modules/vitest/vitest.mjs");

function tally(dir) {
  const script = join(import.meta.dirname, "tally.js");
  const { status, stdout } = spawnSync(process.execPath, [script, dir], { encoding: "utf8" });
  return { status, last: stdout.trimEnd().split("\n").at(-1) };
}

/** The results of a CI run whose one step is a real vitest run of these files. */
function resultsOf(files) {
  const results = createRepo(files);
  const args = [vitest, "run", "--globals", "--reporter=json", "--outputFile=unit.json"];
  const { status } = spawnSync(process.execPath, args, { cwd: results.dir });
  results.write({ "unit.status": `${status}\n` });
  return results;
}

it("counts passed tests, and a failed step as one failure", () => {
  const results = resultsOf({ "a.test.js": 'it("a", () => {}); it("b", () => {});' });
  expect(tally(results.dir)).toEqual({ status: 0, last: "2 passed, 0 failed" });
  results.write({ "lint.status": "1\n" });
  expect(tally(results.dir)).toEqual({ status: 1, last: "2 passed, 1 failed" });
});

it("counts as failed a test that fails or does not run, and a file that cannot load", () => {
  const { dir } = resultsOf({
    "a.test.js": 'it("a", () => {}); it("b", () => { throw new Error("no"); });',
    "b.test.js": 'it.skip("c", () => {}); it.todo("d");',
    "c.test.js": 'import "./missing.js";',
  });
  expect(tally(dir)).toEqual({ status: 1, last: "1 passed, 4 failed" });
});

it("fails a run with no test", () => {
  const { dir } = createRepo({ "lint.status": "0\n" });
  expect(tally(dir)).toEqual({ status: 1, last: "0 passed, 1 failed" });
});
