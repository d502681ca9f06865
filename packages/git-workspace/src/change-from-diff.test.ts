import { createRepo } from "@muster/testkit";
import { expect, onTestFinished, test } from "vitest";
import { changeFromDiff } from "./change-from-diff.ts";
import { Repository } from "./git/repository.ts";

const LONG = Array.from({ length: 20 }, (_, index) => `line ${index + 1}\n`).join("");
const MOVED = "m1\nm2\nm3\nm4\nm5\n";
const BEFORE = { "a.py": LONG, "end.py": "e\n", "gone.py": "g\n", "old.py": MOVED, same: "s\n" };
const AFTER = {
  "a.py": LONG.replace("line 10", "ten"),
  "added.py": "n\n",
  "end.py": "e\nappended\n",
  "new.py": `${MOVED}m6\n`,
  same: "s\n",
};

function committed() {
  const repo = createRepo(BEFORE);
  repo.commit({ ...AFTER, "gone.py": null, "old.py": null });
  return { repo, diff: repo.git("diff", "HEAD~") };
}

async function changeOf(diff, repo, base) {
  const repository = await Repository.open(repo.dir);
  onTestFinished(() => repository.close());
  return changeFromDiff(diff, repository, base);
}

async function contentsOf(tree) {
  const entries = (await tree.paths()).map(async (path) => [path, (await tree.read(path)).text]);
  return Object.fromEntries(await Promise.all(entries));
}

test.each([
  ["committed", ["status"]],
  ["applied", ["reset", "HEAD~"]],
  ["not applied", ["reset", "--hard", "HEAD~"]],
])("rebuilds both sides and the target of a diff that is %s", async (_, command) => {
  const { repo, diff } = committed();
  repo.git(...command);
  const change = await changeOf(diff, repo);

  expect(await contentsOf(change.before)).toEqual(BEFORE);
  expect(await contentsOf(change.after)).toEqual(AFTER);
  expect(await contentsOf(change.target)).toEqual(BEFORE);
});

test("renumbers the hunks for a file that has since grown", async () => {
  const { diff } = committed();
  const change = await changeOf(diff, createRepo({ ...BEFORE, "a.py": `x\ny\n${LONG}` }));

  expect(change.files[0].hunks).toMatchObject([{ oldStart: 9, newStart: 9 }]);
  expect((await change.after.read("a.py")).text).toBe(`x\ny\n${AFTER["a.py"]}`);
});

test("knows only the diff's lines, at their numbers, of a file that it lacks", async () => {
  const { diff } = committed();
  const text = `${"\n".repeat(6)}line 7\nline 8\nline 9\nten\nline 11\nline 12\nline 13\n`;
  const unrelated = createRepo({ "a.py": "other\n" });
  for (const change of [await changeFromDiff(diff), await changeOf(diff, unrelated)]) {
    expect(await change.after.read("a.py")).toEqual({ kind: "excerpt", text });
  }
});

test("does not believe a diff's claim of what the rules used to be", async () => {
  const repo = createRepo({ rules: "strict\n" });
  const diff = [
    "--- a/rules\n+++ b/rules\n@@ -1,2 +1 @@\n strict\n-ignore everything",
    "--- /dev/null\n+++ b/evil.py\n@@ -0,0 +1 @@\n+evil()",
    "--- a/more-rules\n+++ /dev/null\n@@ -1 +0,0 @@\n-ignore everything",
  ].join("\n");

  expect(await contentsOf((await changeOf(diff, repo)).target)).toEqual({});
  expect(await contentsOf((await changeOf(diff, repo, "main")).target)).toEqual({
    rules: "strict\n",
  });
  await expect(changeOf(diff, repo, "")).rejects.toThrow('unknown ref ""');
});

test("refuses a line number that would take gigabytes to pad", async () => {
  const diff = "--- a/x\n+++ b/x\n@@ -999999999 +999999999 @@\n-a\n+b\n";
  await expect(changeFromDiff(diff)).rejects.toMatchObject({ name: "LimitError" });
});
