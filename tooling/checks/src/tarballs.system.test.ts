import { execFile } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { createRepo, createTempFolder, reviewer, startScriptedModel } from "@muster/testkit";
import { startGitea } from "@muster/testkit/forges";
import { beforeAll, expect, it, onTestFinished } from "vitest";

const root = join(import.meta.dirname, "../../..");
const tsc = join(root, "node_modules/typescript/bin/tsc");
const tarballs = {};

/** Without what npm tells the scripts of this workspace. */
const outside = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(?!config_registry)/.test(name)),
);

async function run(cwd, [program, ...args], env = outside) {
  const { stdout } = await promisify(execFile)(program, args, { cwd, env }).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout;
}

// `npm run tarballs` less its build, which would rewrite the CLI under the other tests.
beforeAll(async () => {
  const folder = createTempFolder();
  await run(root, ["npm", "run", "-s", "tarballs:pack", "--", folder]);
  for (const file of readdirSync(folder)) {
    tarballs[file.replace(/^muster-(.+?)-\d.*/, "@muster/$1")] = join(folder, file);
  }
});

/** Installs one packed package, and whichever others it asks for, then compiles `program`. */
async function install(name, program, dependencies = {}) {
  const specs = Object.entries(tarballs).map(([name, path]) => [name, `file:${path}`]);
  const overrides = Object.fromEntries(specs);
  const project = createRepo({
    "main.ts": program,
    "package.json": JSON.stringify({
      type: "module",
      dependencies: { [name]: overrides[name], "@types/node": "20", ...dependencies },
      overrides,
    }),
    "tsconfig.json": JSON.stringify({
      compilerOptions: { strict: true, module: "node20", skipDefaultLibCheck: true },
    }),
  });
  await run(project.dir, ["npm", "install", "--prefer-offline", "--no-audit", "--no-fund"]);
  await run(project.dir, [process.execPath, tsc]);
  const { packages } = JSON.parse(readFileSync(join(project.dir, "package-lock.json"), "utf8"));
  const installed = Object.keys(packages).map((path) => path.split("node_modules/").at(-1));
  return { dir: project.dir, installed };
}

it("packs the libraries and what they import, with licence and exports but no sources", async () => {
  expect(Object.keys(tarballs).sort()).toEqual(
    [
      "agent-runtime",
      "core-domain",
      "forge-adapters",
      "git-workspace",
      "guardrails",
      "review-engine",
    ].map((name) => `@muster/${name}`),
  );
  for (const path of Object.values(tarballs)) {
    const files = (await run(root, ["tar", "-tzf", path])).split("\n");
    const read = (file) => run(root, ["tar", "-xzOf", path, `package/${file}`]);
    const manifest = await read("package.json");
    for (const entry of Object.values(JSON.parse(manifest).exports)) {
      for (const file of [entry.types, entry.default]) {
        expect(files, path).toContain(join("package", file));
      }
    }
    expect(manifest).not.toContain("workspace:");
    expect(await read("LICENSE")).toContain("Apache License");
    expect(files.filter((file) => file.startsWith("package/src/"))).toEqual([]);
  }
});

it("gives a program typed findings from its own model, and brings no forge or database", async () => {
  const program = `import { createAnthropic } from "@ai-sdk/anthropic";
import { type Finding, review } from "@muster/review-engine";

const [repo, baseURL] = process.argv.slice(2);
const model = createAnthropic({ baseURL, apiKey: "made-up" })("claude-sonnet-4-6");
const { status, findings } = await review({ repo, base: "HEAD^", model, semgrep: false });
const places = findings.map((one: Finding) => [one.path, one.line, one.severity, one.symbol]);
console.log(JSON.stringify({ status, places }));
// @ts-expect-error It would pass if the findings had no types.
findings.filter(({ severity }) => severity === "grave");`;
  const { dir, installed } = await install("@muster/review-engine", program, {
    "@ai-sdk/anthropic": "3",
    // The AI SDK's declarations import it without depending on it.
    "@types/json-schema": "7",
  });
  expect(installed.filter((name) => name.startsWith("@muster/"))).toEqual(
    ["agent-runtime", "core-domain", "git-workspace", "guardrails", "review-engine"].map(
      (name) => `@muster/${name}`,
    ),
  );
  const heavy = /octokit|gitbeaker|github|postgres|pglite|^pg$|drizzle|graphile|docker/;
  expect(installed.filter((name) => heavy.test(name))).toEqual([]);

  const repo = createRepo({ "shop.py": "def mean(prices):\n    pass\n" });
  repo.commit({ "shop.py": "def mean(prices):\n    return sum(prices) / len(prices)\n" });
  const findings = [{ path: "shop.py", quote: "return sum(prices) / len(prices)" }];
  await using model = await startScriptedModel(reviewer({ findings }));
  const command = [process.execPath, "main.js", repo.dir, `${model.url}/v1`];
  expect(JSON.parse(await run(dir, command, { PATH: process.env.PATH }))).toEqual({
    status: "reviewed",
    places: [["shop.py", 2, "major", "mean"]],
  });
});

it("lets a program comment on a merge request of a real Gitea", async () => {
  const program = `import { createForge, parseMergeRequestUrl } from "@muster/forge-adapters";

const { kind, forgeUrl, repo, number } = parseMergeRequestUrl(process.argv[2]);
const forge = createForge({ kind, url: forgeUrl, token: process.env.FORGE_TOKEN ?? "" });
const mergeRequest = await forge.mergeRequests.get({ repo, number });
await forge.mergeRequests.comment(mergeRequest, { text: "Checked " + mergeRequest.headSha });`;
  const { dir, installed } = await install("@muster/forge-adapters", program);
  expect(installed.filter((name) => name.startsWith("@muster/"))).toEqual([
    "@muster/core-domain",
    "@muster/forge-adapters",
  ]);

  const gitea = await startGitea();
  onTestFinished(() => gitea.stop());
  const repo = createRepo({ "README.md": "A shop.\n" });
  const remote = await gitea.createRepository({ from: repo.dir });
  repo.git("switch", "--create", "work");
  const head = repo.commit({ "README.md": "A better shop.\n" });
  const mergeRequest = await remote.openMergeRequest({ branch: "work" });

  await run(dir, [process.execPath, "main.js", mergeRequest.url], { FORGE_TOKEN: gitea.token });
  expect(await mergeRequest.comments()).toMatchObject([
    { author: gitea.users.bot.login, body: `Checked ${head}` },
  ]);
});
