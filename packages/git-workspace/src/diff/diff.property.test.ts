import { createRepo } from "@muster/testkit";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Repository } from "../git/repository.ts";
import { splitLines } from "../text.ts";
import { diffLines, editsOf } from "./file-diff.ts";
import { fit } from "./fit.ts";
import { parseDiffFile } from "./parse-diff-file.ts";

const seed = 7;

/** Many of these look like a diff's own syntax once they have a mark in front. */
const line = fc.constantFrom(
  ...["a", "b", "c", "", " ", "\tx", "é日本", "\uFEFFa", "a\rb", "-- a/x", "++ b/x", "- ", "-"],
  ...["@@ -1 +1 @@", "diff --git a/x b/x", "\\ No newline at end of file", "GIT binary patch"],
);

const versions = fc
  .tuple(
    fc.array(fc.tuple(line, fc.constantFrom(..."kkkkkk-+")), { maxLength: 40, size: "max" }),
    fc.constantFrom("\n", "\r\n"),
    fc.boolean(),
    fc.boolean(),
  )
  .map(([rows, ending, ...isEnded]) =>
    ["+", "-"].map((absent, side) => {
      const lines = rows.filter(([, mark]) => mark !== absent).map(([text]) => text);
      return lines.join(ending) + (isEnded[side] && lines.length > 0 ? ending : "");
    }),
  );

const name = fc.string({ unit: fc.constantFrom(...'ab \t"\\\n日é#-'), maxLength: 6 });

function applyEdits(hunks, before) {
  const after = [...before];
  for (const { newStart, removed, added } of editsOf(hunks)) {
    expect(after.splice(newStart - 1, removed.length, ...added)).toEqual(removed);
  }
  return after;
}

test("what git writes is read back to the same names and lines", async () => {
  const samples = fc.sample(fc.tuple(name, versions), { seed, numRuns: 300 });
  const texts = new Map(samples.map(([part, pair], index) => [`f${index}${part}x`, pair]));
  const side = (index) => Object.fromEntries([...texts].map(([path, pair]) => [path, pair[index]]));
  const repo = createRepo(side(0));
  repo.commit(side(1));
  const changed = [...texts].filter(([, [a, b]]) => a !== b).map(([path]) => path);

  const repository = await Repository.open(repo.dir);
  const fromGit = await repository.diff("HEAD~", "HEAD").finally(() => repository.close());
  const fromFiles = [["-U0"], ["-U3"], ["-U9", "--no-prefix"]].map((flags) =>
    parseDiffFile(`${repo.git("diff", ...flags, "HEAD~", "HEAD")}\n`),
  );

  for (const files of [fromGit, ...fromFiles]) {
    expect(files.map(({ path }) => path).sort()).toEqual(changed.sort());
    for (const { path, hunks } of files) {
      const [before, after] = texts.get(path).map(splitLines);
      expect(applyEdits(hunks, before)).toEqual(after);
      expect(fit(hunks, before, "old")).toEqual({ old: before, new: after, hunks, exact: true });
      expect(fit(hunks, after, "new")).toEqual({ old: before, new: after, hunks, exact: true });
    }
  }
});

test("hunks are found again below lines that were put in front", () => {
  const edited = fc.array(fc.constantFrom(..."kkkkkk-+"), { minLength: 8, maxLength: 60 });
  fc.assert(
    fc.property(edited, fc.nat(50), (marks, offset) => {
      const side = (absent) => marks.flatMap((mark, at) => (mark === absent ? [] : `line ${at}`));
      const [before, after] = [side("+"), side("-")];
      fc.pre(marks.includes("k"));
      const front = Array(offset).fill("front");
      const fitted = fit(diffLines(before, after), [...front, ...before], "old");
      expect(fitted.new).toEqual([...front, ...after]);
      expect(applyEdits(fitted.hunks, fitted.old)).toEqual(fitted.new);
    }),
    { seed },
  );
});

test("a damaged diff is refused in one line, or read with sound line numbers", () => {
  const piece = fc.constantFrom(
    ...["diff --git a/x b/x", "--- a/x", "+++ b/x", "--- /dev/null", "+++ /dev/null", '--- "a\\'],
    ...["@@ -1 +1 @@", "@@ -0,0 +1 @@", "@@ -3,2 +3,2 @@", "@@ -0 +0 @@", "@@ x", "rename to y"],
    ...["-a", "+b", " c", "", "new file mode 100644", "Binary files a/x and b/x differ"],
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 12 }), (pieces) => {
      let files;
      try {
        files = parseDiffFile(pieces.join("\n"));
      } catch (error) {
        expect(error).toMatchObject({ name: "InputError", message: expect.stringMatching(/^.+$/) });
        return;
      }
      for (const { oldStart, newStart } of files.flatMap(({ hunks }) => hunks)) {
        expect(Math.min(oldStart, newStart)).toBeGreaterThanOrEqual(1);
      }
    }),
    { seed, numRuns: 2000 },
  );
});
