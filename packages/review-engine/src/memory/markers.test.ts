import fc from "fast-check";
import { expect, it } from "vitest";
import { decodeMarker, encodeMarker } from "./markers.ts";

it("reads back any text, and takes a marker that was cut for none", () => {
  const holds = fc.property(fc.string({ unit: "binary" }), (fingerprint) => {
    const text = encodeMarker({ type: "failure", fingerprint });
    expect(text).toMatch(/^review\.1\.[\w-]+$/);
    expect(decodeMarker(text)).toEqual({ type: "failure", fingerprint });
    expect(decodeMarker(text.slice(0, -4))).toBeUndefined();
  });
  fc.assert(holds, { seed: 1 });
});

it("ignores another job's marker, and refuses a newer version's", () => {
  expect(decodeMarker("fix.1.abc")).toBeUndefined();
  expect(() => decodeMarker("review.2.abc")).toThrow("newer version");
});
