import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { expect, test } from "vitest";
import { MIGRATIONS } from "./migrate.ts";
import * as schema from "./schema/index.ts";

const { generateDrizzleJson, generateMigration } = createRequire(import.meta.url)(
  "drizzle-kit/api",
);

function readAll(folder, ending) {
  const path = join(import.meta.dirname, folder);
  const names = readdirSync(path).filter((name) => name.endsWith(ending));
  return names.sort().map((name) => readFileSync(join(path, name), "utf8"));
}

test("every migration is listed, in order", () => {
  expect(MIGRATIONS).toEqual(readAll("../migrations", ".sql"));
});

test("the migrations lead to the schema", async () => {
  const migrated = JSON.parse(readAll("../migrations/meta", "_snapshot.json").at(-1));
  const wanted = generateDrizzleJson(schema, migrated.id, undefined, "snake_case");
  expect(await generateMigration(migrated, wanted)).toEqual([]);
});
