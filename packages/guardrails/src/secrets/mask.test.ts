import fc from "fast-check";
import { expect, test } from "vitest";
import { createRedactor, maskSecrets, SECRET_MASK } from "./mask.ts";

const key = ["k9", "Zx/4+Qm7", "Lp2Vw8Rt5"].join("-");

test("masks a found value wherever it stands, unless it is a plain word", () => {
  const secrets = [
    { start: 0, end: key.length },
    { start: key.length + 1, end: key.length + 5 },
  ];

  expect(maskSecrets(`${key} test\nx${key}y test()`, secrets)).toBe(
    `${SECRET_MASK} ${SECRET_MASK}\nx${SECRET_MASK}y test()`,
  );
});

test("keeps the number of lines, whatever the spans", () => {
  const text = fc.string({ unit: fc.constantFrom("a", "1", "\n", "\r\n"), maxLength: 60 });
  const span = fc.tuple(fc.nat(60), fc.nat(20)).map(([start, n]) => ({ start, end: start + n }));
  const keepsLines = fc.property(text, fc.array(span), (input, spans) => {
    expect(maskSecrets(input, spans).split("\n")).toHaveLength(input.split("\n").length);
  });
  fc.assert(keepsLines, { seed: 1 });
});

test("redacts a value in plain, in a URL and in a Basic header", () => {
  const redact = createRedactor([` ${key}\n`]);

  expect(redact(`${key} ?t=${encodeURIComponent(key)}`)).toBe(`${SECRET_MASK} ?t=${SECRET_MASK}`);
  for (const user of ["a", "ab", "abc"]) {
    expect(redact(btoa(`${user}:${key}`))).toMatch(/^.{0,6}\[masked secret\].{0,3}$/);
  }
});

test("leaves code alone when a key is only a stand-in", () => {
  const code = 'test("x", () => lm-studio)';

  expect(createRedactor(["", "x", "test", "lm-studio"])(code)).toBe(code);
});
