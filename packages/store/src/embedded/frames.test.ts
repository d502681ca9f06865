import { protocol } from "@electric-sql/pglite";
import fc from "fast-check";
import { expect, test } from "vitest";
import { createFrameReader } from "./frames.ts";

test("finds the same messages however the stream is cut", () => {
  const sizes = fc.array(fc.integer({ min: 1, max: 30 }));
  fc.assert(
    fc.property(fc.array(fc.string()), sizes, (queries, cuts) => {
      const messages = [
        protocol.serialize.startup({ user: "postgres" }),
        ...queries.flatMap((text) => [protocol.serialize.query(text), protocol.serialize.sync()]),
      ].map((message) => Buffer.from(message));
      let rest = Buffer.concat(messages);
      const read = createFrameReader();
      const frames = [...cuts, rest.length].flatMap((size) => {
        const chunk = rest.subarray(0, size);
        rest = rest.subarray(size);
        return read(chunk);
      });
      expect(frames).toEqual(messages);
    }),
    { seed: 1 },
  );
});
