import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { unreviewed } from "@muster/core-domain";
import Ajv from "ajv/dist/2020.js";
import addFormats from "ajv-formats";
import { expect, test } from "vitest";
import { format } from "./format.ts";
import { wrap } from "./terminal.ts";

const finding = {
  ...{ id: "1", path: "my dir/日#.py", line: 2, endLine: 3, side: "new", code: "a\nb" },
  ...{ slug: "zero", title: "Zero", body: "See [a](b) {0}", suggestion: "c" },
  ...{ severity: "major", confidence: "high", blocking: true },
};
const removed = { ...finding, id: "2", side: "old", severity: "nit", suggestion: undefined };
const failed = unreviewed("the model failed");
const reviewed = { ...failed, status: "reviewed", reason: undefined, findings: [finding, removed] };

function documentOf(name, result) {
  return JSON.parse(format(name, result, { dryRun: false }));
}

test("SARIF is valid by the published schema, and tells a failure from a clean review", () => {
  const tool = createRequire(import.meta.url).resolve("@microsoft/sarif-multitool-ts");
  const schema = readFileSync(join(tool, "../../assets/sarif-2.1.0.schema.json"), "utf8");
  const ajv = addFormats(new Ajv({ strict: false, unicodeRegExp: false }));
  const validate = ajv.compile(JSON.parse(schema));
  const logs = [reviewed, failed].map((result) => documentOf("sarif", result));

  for (const log of logs) expect(validate(log) || validate.errors).toBe(true);
  expect(logs.map(({ runs }) => runs[0].invocations[0].executionSuccessful)).toEqual([true, false]);
  expect(logs[0].runs[0].results).toMatchObject([
    {
      level: "error",
      message: { text: "Zero\n\nSee \\[a\\](b) {{0}}" },
      locations: [{ physicalLocation: { artifactLocation: { uri: "my%20dir/%E6%97%A5%23.py" } } }],
    },
    { level: "note", message: { text: expect.stringContaining("in removed code") } },
  ]);
});

test("Code Quality has GitLab's fields, and is never empty for a failure", () => {
  expect(documentOf("codequality", reviewed)).toMatchObject([
    {
      description: expect.stringContaining("Zero"),
      check_name: "zero",
      fingerprint: "1",
      severity: "major",
      location: { path: finding.path, lines: { begin: 2 } },
    },
    { severity: "info" },
  ]);
  expect(documentOf("codequality", failed)).toMatchObject([
    { description: "UNREVIEWED: the model failed" },
  ]);
});

test("prose is wrapped at spaces, and code is not", () => {
  expect(wrap("one two three unbreakable\n\n```\na b c d e f g\n```", 8)).toBe(
    "one two\nthree\nunbreakable\n\n```\na b c d e f g\n```",
  );
});
