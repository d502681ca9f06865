import { randomUUID } from "node:crypto";
import { appendFileSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createTempFolder } from "@muster/testkit";
import { expect, it } from "vitest";
import { openSealedCache } from "./sealed-cache.js";

const env = { ANTHROPIC_API_KEY: randomUUID() };
const archive = Buffer.from("the build");

function filled() {
  const folder = join(createTempFolder(), "cache");
  const cache = openSealedCache(folder, "one", env);
  cache.write(archive);
  return { folder, cache, file: join(folder, readdirSync(folder)[0]) };
}

it("gives back what was sealed for the same build with the same secrets", () => {
  const { folder, cache } = filled();
  const again = openSealedCache(folder, "one", env);
  expect([again.read(), again.key]).toEqual([archive, cache.key]);
});

it.each([
  ["another build", "two", env],
  ["other secrets", "one", { ANTHROPIC_API_KEY: randomUUID() }],
  ["only some of the secrets", "one", { ...env, AI_REVIEW_GITLAB_TOKEN: randomUUID() }],
])("takes nothing that was sealed for %s", (_, buildId, secrets) => {
  const { folder, cache } = filled();
  const other = openSealedCache(folder, buildId, secrets);
  expect(other.read()).toBeUndefined();
  expect(other.key).not.toBe(cache.key);
});

it("takes no altered or truncated file", () => {
  const { cache, file } = filled();
  appendFileSync(file, "!");
  expect(cache.read()).toBeUndefined();
  writeFileSync(file, "short");
  expect(cache.read()).toBeUndefined();
});

it("replaces a symbolic link, and does not write through it", () => {
  const [elsewhere, folder] = [createTempFolder(), join(createTempFolder(), "cache")];
  symlinkSync(elsewhere, folder);
  const cache = openSealedCache(folder, "one", env);
  cache.write(archive);
  expect([cache.read(), readdirSync(elsewhere)]).toEqual([archive, []]);
});

it("is off without a secret that is hard to guess", () => {
  expect(openSealedCache(createTempFolder(), "one", { OPENAI_API_KEY: "ollama" })).toBeUndefined();
});
