import { readFileSync, renameSync, statSync } from "node:fs";
import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { connect } from "./connect.ts";
import { openStore } from "./open-store.ts";
import { generateKey, keyFileOf } from "./secrets/key-file.ts";
import { createTestDataDir } from "./testing.ts";

// These tests follow one instance through its life.
const dataDir = await createTestDataDir();
const keyFile = keyFileOf(dataDir);
const place = { table: "notes", column: "sealedText", id: "1" };

async function behindItsBack(statement) {
  const server = await connect({ dataDir });
  return server.openPool(1).client.unsafe(statement).finally(server.close);
}

test("a first start makes a private key, and keeps a second process out", async () => {
  const { db, vault, close } = await openStore({ dataDir });
  await db.execute(sql`create table notes (sealed_text text)`);
  await db.execute(sql`insert into notes values (${vault.seal("secret", place)}), (null)`);
  expect(statSync(keyFile).mode & 0o777).toBe(0o600);
  await expect(openStore({ dataDir })).rejects.toThrow("Another Muster process is using");
  await close();
});

test("a wrong or missing key stops the start before any migration", async () => {
  await behindItsBack("drop schema graphile_worker cascade");
  await expect(openStore({ dataDir, secretKey: generateKey() })).rejects.toThrow(
    "MUSTER_SECRET_KEY is wrong",
  );
  renameSync(keyFile, `${keyFile}.old`);
  await expect(openStore({ dataDir })).rejects.toThrow("key is missing");
  expect(statSync(keyFile, { throwIfNoEntry: false })).toBeUndefined();
  expect(await behindItsBack("select to_regnamespace('graphile_worker') as found")).toEqual([
    { found: null },
  ]);
});

test("with the previous key, every secret moves to a new one", async () => {
  const old = readFileSync(`${keyFile}.old`, "utf8").trim();
  await (await openStore({ dataDir, previousSecretKey: old })).close();
  await expect(openStore({ dataDir, secretKey: old })).rejects.toThrow("is wrong");

  const { db, vault, close } = await openStore({ dataDir });
  const [row] = await db.execute(sql`select max(sealed_text) as sealed from notes`);
  expect(vault.open(row.sealed, place)).toBe("secret");
  await close();
});

test("a database from a newer version is refused", async () => {
  await behindItsBack("insert into muster.migrations values (1000, 'from the future')");
  await expect(openStore({ dataDir })).rejects.toThrow("from a newer version of Muster");
});

test("a data folder that cannot be made is named", async () => {
  await expect(openStore({ dataDir: keyFile })).rejects.toThrow(/^Cannot use .*secret\.key/);
});
