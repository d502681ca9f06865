import { ne } from "drizzle-orm";
import { afterAll, expect, test } from "vitest";
import { openStore } from "../open-store.ts";
import { workers } from "../schema/platform.ts";
import { createTestDataDir } from "../testing.ts";
import { paginate } from "./paging.ts";

const { db, close } = await openStore({ dataDir: await createTestDataDir() });
afterAll(close);

const times = { a: 1, b: 2, c: 2, d: 2, e: 2, f: 3, g: 4 };
await db
  .insert(workers)
  .values(Object.entries(times).map(([id, time]) => ({ id, createdAt: new Date(time) })));

test.each([
  [1, ["g", "f", "e", "c", "b", "a"]],
  [3, ["gfe", "cba"]],
  [4, ["gfec", "ba"]],
  [7, ["gfecba"]],
])("pages of %i hold each row once, newest first, across ties", async (limit, expected) => {
  const pages = [];
  let cursor;
  do {
    const selection = db.select().from(workers);
    const page = await paginate(selection, workers, { cursor, limit }, ne(workers.id, "d"));
    pages.push(page.items.map(({ id }) => id).join(""));
    cursor = page.nextCursor;
  } while (cursor);
  expect(pages).toEqual(expected);
});
