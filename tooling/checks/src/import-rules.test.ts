import { spawnSync } from "node:child_process";
import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { createRepo } from "@muster/testkit";
import { expect, it } from "vitest";

const depcruise = join(import.meta.dirname, "../../../node_modules/.bin/depcruise");
const rules = join(import.meta.dirname, "import-rules.js");

/** Checks a workspace whose packages each have one entry, holding the given code. */
function check(entries) {
  const { dir, write } = createRepo();
  mkdirSync(join(dir, "node_modules/@muster"), { recursive: true });
  for (const [folder, code] of Object.entries(entries)) {
    const name = `@muster/${folder.split("/")[1]}`;
    write({
      [`${folder}/package.json`]: JSON.stringify({ name, exports: "./src/index.ts" }),
      [`${folder}/src/index.ts`]: code,
      [`${folder}/src/inner.ts`]: "",
    });
    symlinkSync(join(dir, folder), join(dir, "node_modules", name));
  }
  const args = ["--config", rules, ...Object.keys(entries)];
  const { status, stdout } = spawnSync(depcruise, args, { cwd: dir, encoding: "utf8" });
  const broken = [...stdout.matchAll(/error ([\w-]+): ([\w/-]+)\/src/g)];
  return { status, broken: broken.map(([, rule, folder]) => `${folder}: ${rule}`).sort() };
}

it("passes imports that point down", () => {
  const result = check({
    "apps/cli": 'import "@muster/workflows";',
    "packages/workflows": 'import "@muster/forge-adapters"; import "node:fs";',
    "packages/forge-adapters": 'import "@muster/core-domain";',
    "packages/core-domain": 'import "./inner.ts";',
  });
  expect(result).toEqual({ status: 0, broken: [] });
});

it("fails on a breach of each rule", () => {
  const { status, broken } = check({
    "apps/api": 'import "@muster/cli";',
    "apps/cli": 'import "../../../packages/guardrails/src/inner.ts";',
    "packages/console": 'import "@muster/testkit";',
    "packages/service": 'import "@muster/guardrails/src/inner.ts";',
    "packages/store": "export type Row = string;",
    "packages/workflows": 'import type { Row } from "@muster/store";',
    "packages/review-engine": 'import "@muster/agent-runtime";',
    "packages/agent-runtime": 'await import("@muster/forge-adapters");',
    "packages/forge-adapters": 'import "@muster/guardrails";',
    "packages/guardrails": "",
    "packages/core-domain": 'import "node:fs";',
    "packages/stray": 'import "./inner.ts";',
    "tooling/testkit": "",
  });
  expect(broken).toEqual([
    "apps/api: apps-stand-alone",
    "apps/cli: public-entry-only",
    "packages/console: tooling-is-not-shipped",
    "packages/core-domain: core-domain-does-no-io",
    "packages/forge-adapters: forge-adapters-stands-alone",
    "packages/review-engine: review-engine-travels-light",
    "packages/service: imports-resolve",
    "packages/stray: every-package-has-a-layer",
    "packages/workflows: imports-point-down",
  ]);
  expect(status).toBe(broken.length);
});
