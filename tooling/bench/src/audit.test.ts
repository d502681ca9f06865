import { createRepo } from "@muster/testkit";
import { expect, it } from "vitest";
import { audit, linesShownIn, placeOf } from "./audit.ts";
import { readChangedLines } from "./changed-lines.ts";

it("reads a change's lines from git, and knows which are unique", async () => {
  const repo = createRepo({ "a.sql": "-- old\nsame\n", "gone.txt": "bye\r\n" });
  const head = repo.commit({ "a.sql": "same\n  same\nlast", "gone.txt": null });
  expect(await readChangedLines({ repo: repo.dir, base: `${head}^`, head })).toEqual([
    { path: "a.sql", side: "old", line: 1, text: "-- old", unique: true },
    { path: "a.sql", side: "new", line: 2, text: "  same", unique: false },
    { path: "a.sql", side: "new", line: 3, text: "last", unique: true },
    { path: "gone.txt", side: "old", line: 1, text: "bye", unique: true },
  ]);
});

it("tells lines that were shown, masked or skipped from those that were missed", () => {
  const hunk = "@@ -0,0 +1,3 @@\n+one\n+key([masked secret])\n+thr";
  const lines = linesShownIn({ text: `<changed_file>\na.py (added)\n${hunk}\n</changed_file>` });
  const added = (path, texts) =>
    texts.map((text, index) => ({ path, side: "new", line: index + 1, text }));

  const tally = audit({
    changed: [...added("a.py", ["one", "key(k)", "three", "one"]), ...added("lock", ["x"])],
    shown: new Map(lines.map((line) => [placeOf(line), line.text])),
    quoted: new Map(),
    result: { findings: [], files: [{ path: "lock", reviewed: false, reason: "a lock file" }] },
  });
  expect(tally).toMatchObject({ changed: 5, shown: 1, masked: 1, skipped: 1 });
  expect(tally.failures).toEqual(["a.py:3 (new) was altered", "a.py:4 (new) was not shown"]);
});

it("fails a finding that is lost, or on another line or side", () => {
  const place = { path: "a.py", side: "new", line: 2, endLine: 2 };
  const findings = [
    { ...place, slug: "right" },
    { ...place, slug: "line", line: 3, endLine: 3 },
    { ...place, slug: "side", side: "old" },
  ];
  const quoted = new Map(["right", "line", "side", "lost"].map((slug) => [slug, place]));
  const tally = audit({ changed: [], shown: new Map(), quoted, result: { findings, files: [] } });
  expect(tally).toMatchObject({ quoted: 4, exact: 1, failures: { length: 3 } });
});
