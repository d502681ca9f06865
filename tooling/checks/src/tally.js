// Ends a CI run: `tally.js FOLDER`. The folder holds STEP.status, the exit code of each step, and
// STEP.json, vitest's report, for the steps that run tests. It uses nothing but Node, as the step
// that failed may be the install.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";

/** @typedef {{ fullName: string, status: string }} Test */
/** @typedef {{ name: string, status: string, assertionResults: Test[] }} TestFile */
/** @typedef {{ passed: number, failures: string[] }} Tally */

/** @type {(file: TestFile) => string[]} */
function failuresIn({ name, status, assertionResults: tests }) {
  const failures = tests
    .filter((test) => test.status !== "passed")
    .map((test) => `${test.status}: ${name} > ${test.fullName}`);
  return failures.length === 0 && status !== "passed" ? [`failed: ${name}`] : failures;
}

/** @type {(folder: string, step: string) => Tally} */
function tallyStep(folder, step) {
  const report = join(folder, `${step}.json`);
  /** @type {TestFile[]} */
  const files = existsSync(report) ? JSON.parse(readFileSync(report, "utf8")).testResults : [];
  const tests = files.flatMap((file) => file.assertionResults);
  const failures = files.flatMap(failuresIn);
  const exitCode = readFileSync(join(folder, `${step}.status`), "utf8").trim();
  if (exitCode !== "0" && failures.length === 0) failures.push(`failed: the step ${step}`);
  return { passed: tests.filter((test) => test.status === "passed").length, failures };
}

const [folder = "."] = process.argv.slice(2);
const tallies = readdirSync(folder)
  .filter((name) => name.endsWith(".status"))
  .map((name) => tallyStep(folder, basename(name, ".status")));
const passed = tallies.reduce((sum, tally) => sum + tally.passed, 0);
const failures = tallies.flatMap((tally) => tally.failures);
if (passed + failures.length === 0) failures.push("failed: no test ran");

console.log([...failures, `${passed} passed, ${failures.length} failed`].join("\n"));
process.exitCode = failures.length === 0 ? 0 : 1;
