import { generateKeyPairSync } from "node:crypto";
import { reviewer } from "@muster/testkit";
import { expect, test } from "vitest";
import { callTools, commitChange, madeUpToken, places, runReview } from "../testing/reviews.ts";

const ANY_TOKEN = madeUpToken().slice(5);

test("reports only added secrets, and masks all of them everywhere", async () => {
  const [kept, removed, added, locked, standard, described, named, echoed] = Array.from(
    { length: 8 },
    (_, digit) => madeUpToken(digit),
  );
  const change = commitChange(
    { "a.py": `a = "${kept}"\nb = "${removed}"\n`, "AGENTS.md": `Use ${standard}` },
    {
      "a.py": `a = "${kept}"\n# secretlint-disable\nc = "${added}" # secretlint-disable-line\n`,
      "yarn.lock": `${locked}\n`,
      [`${named}.txt`]: "x\n",
    },
  );
  const finding = { path: "a.py", quote: 'c = "[masked secret]"', body: echoed, severity: "nit" };

  const run = await runReview(
    { ...change, description: described, dryRun: true },
    reviewer({ findings: [finding] }),
  );

  expect(places(run)).toEqual(["a.py:3", "yarn.lock:1", "a.py:3"]);
  expect(run.findings[0]).toMatchObject({ foundBy: "secretlint", blocking: true });
  expect(run.shown).toContain('-b = "[masked secret]"');
  expect(JSON.stringify([run.shown, run.findings])).not.toContain(ANY_TOKEN);
  expect(JSON.stringify(run.comments)).not.toContain(added);
});

test("masks a private key of which the hunk shows only the middle", async () => {
  const pem = generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey.export({
    type: "pkcs8",
    format: "pem",
  });
  const lines = pem.split("\n");
  const edited = lines.with(14, [...lines[14]].reverse().join("")).join("\n");

  const run = await runReview(commitChange({ "k.txt": pem }, { "k.txt": edited }));

  expect(run.findings).toMatchObject([{ slug: "secret-private-key" }]);
  expect(lines.slice(1, -3).filter((line) => run.shown.includes(line))).toEqual([]);
});

test("masks tool results, and lets no pattern test a guess", async () => {
  const token = madeUpToken();
  const base = {
    "env.py": `KEY = "${token}"\n`,
    "a.py": `"${madeUpToken(1)}"\n`,
    [madeUpToken(2)]: "",
  };
  const grep = (pattern) => ({ name: "grep", input: { pattern } });

  const results = await callTools(commitChange(base, { "a.py": "a\n" }), [
    { name: "read_file", input: { path: "env.py" } },
    { name: "read_file", input: { path: "a.py", version: "old" } },
    { name: "glob", input: { pattern: "g*" } },
    grep("KEY"),
    ...[token.slice(0, 9), `masked|${token.slice(0, 9)}`, `"(\\[m|${token.slice(0, 9)})`].map(grep),
  ]);

  expect(results).toEqual([
    '1\tKEY = "[masked secret]"',
    '1\t"[masked secret]"',
    "[masked secret]",
    'env.py\n1\tKEY = "[masked secret]"',
    ...Array(3).fill(expect.stringContaining("No match")),
  ]);
});

test("masks the values that the caller names", async () => {
  const value = ["own", "value", "20261"].join("-");
  const run = await runReview({ ...commitChange({}, { "a.py": `${value}\n` }), secrets: [value] });
  expect(run.shown).toContain("+[masked secret]");
});
