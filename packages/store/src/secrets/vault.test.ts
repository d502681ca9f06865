import fc from "fast-check";
import { expect, test } from "vitest";
import { generateKey } from "./key-file.ts";
import { createVault } from "./vault.ts";

const [first, second] = [generateKey(), generateKey()];
const vault = createVault({ current: first });
const place = { table: "providers", column: "sealed_secret", id: "a" };

test("opens what it sealed, and never seals alike twice", () => {
  fc.assert(
    fc.property(fc.string({ unit: "grapheme" }), (secret) => {
      const sealed = vault.seal(secret, place);
      expect(vault.open(sealed, place)).toBe(secret);
      expect(vault.seal(secret, place)).not.toBe(sealed);
    }),
    { seed: 1 },
  );
});

test.each(["table", "column", "id"])("does not open a secret moved to another %s", (part) => {
  const sealed = vault.seal("secret", place);
  expect(() => vault.open(sealed, { ...place, [part]: "b" })).toThrow("belongs to another row");
});

test("does not open a secret with any byte changed, or cut off", () => {
  const [keyId, binding, encoded] = vault.seal("secret", place).split(".");
  const box = Buffer.from(encoded, "base64url");
  for (const index of box.keys()) {
    const flipped = Buffer.from(box.map((byte, at) => (at === index ? byte ^ 1 : byte)));
    for (const damaged of [flipped, box.subarray(0, index)]) {
      const sealed = [keyId, binding, damaged.toString("base64url")].join(".");
      expect(() => vault.open(sealed, place)).toThrow("damaged");
    }
  }
});

test("reseals for the same place under the new key only", () => {
  const rotating = createVault({ current: second, previous: first });
  const resealed = rotating.reseal(vault.seal("secret", place));
  expect(createVault({ current: second }).open(resealed, place)).toBe("secret");
  expect(() => vault.open(resealed, place)).toThrow("a key that this process lacks");
  expect(() => rotating.open(resealed, { ...place, id: "b" })).toThrow("another row");
});

test("derives a key for each purpose from the secret key", () => {
  expect(vault.deriveKey("a")).toBe(createVault({ current: first }).deriveKey("a"));
  expect(vault.deriveKey("a")).not.toBe(vault.deriveKey("b"));
  expect(vault.deriveKey("a")).not.toBe(createVault({ current: second }).deriveKey("a"));
});
