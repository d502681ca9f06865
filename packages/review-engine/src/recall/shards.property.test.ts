import { diffLines, editsOf, joinLines } from "@muster/git-workspace";
import fc from "fast-check";
import { expect, test } from "vitest";
import { SourceFile } from "../source/source-file.ts";
import { packShards } from "./shards.ts";

const run = fc.record({
  mark: fc.constantFrom(" ", " ", "-", "+"),
  length: fc.integer({ min: 1, max: 30 }),
  isWide: fc.boolean(),
  opensFunction: fc.boolean(),
});
const file = fc.record({
  runs: fc.array(run, { maxLength: 12 }),
  extension: fc.constantFrom("py", "txt"),
  kind: fc.constantFrom("file", "excerpt"),
});

function toChangedFile({ runs, extension, kind }, index) {
  const rows = runs.flatMap(({ mark, length, isWide, opensFunction }, id) =>
    Array.from({ length }, (_, at) => {
      if (opensFunction && at === 0) return `${mark}def f${id}():`;
      return `${mark}    x${id}_${at} = "${isWide && mark !== " " ? "w".repeat(3000) : ""}"`;
    }),
  );
  const side = (absent) => rows.filter((row) => row[0] !== absent).map((row) => row.slice(1));
  const path = `f${index}.${extension}`;
  const hunks = diffLines(side("+"), side("-"));
  return {
    diff: { path, oldPath: path, status: "modified", binary: false, hunks },
    edits: editsOf(hunks),
    old: new SourceFile(path, kind, joinLines(side("+"))),
    new: new SourceFile(path, kind, joinLines(side("-"))),
    changed: rows.filter((row) => row[0] !== " "),
  };
}

test("shards show each changed line once, under a true hunk header", async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(file, { minLength: 1, maxLength: 4 }), async (plans) => {
      const files = plans.map(toChangedFile);
      const shards = await packShards(files);
      const shown = new Map(files.map((changed) => [changed, []]));

      for (const { file, text } of shards.flat()) {
        const [header, ...rows] = text.split("\n");
        const [, ...numbers] = /^@@ -(\d+),(\d+) \+(\d+),(\d+) @@/.exec(header).map(Number);
        for (const [source, absent] of [
          [file.old, "+"],
          [file.new, "-"],
        ]) {
          const [from, count] = numbers.splice(0, 2);
          expect(rows.filter((row) => row[0] !== absent).map((row) => row.slice(1))).toEqual(
            source.slice({ from, to: from + count - 1 }),
          );
        }
        shown.get(file).push(...rows.filter((row) => row[0] !== " "));
      }
      for (const [{ changed }, rows] of shown) expect(rows.sort()).toEqual(changed.sort());
      for (const shard of shards) {
        expect(shard.map(({ text }) => text).join("").length).toBeLessThan(49_000);
      }
    }),
    { seed: 7, numRuns: 100 },
  );
});
