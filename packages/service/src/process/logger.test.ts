import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { createLogger } from "./logger.ts";

test("an error is logged with its causes, but no known secret, parameter or attachment", () => {
  const [key, parameter, header] = [randomUUID(), randomUUID(), randomUUID()];
  const cause = Object.assign(new Error(`refused ${key}`), { code: "E1", headers: { header } });
  const err = new Error(`Failed query: select $1\nparams: a\n    at ${parameter}`, { cause });
  let line = "";
  createLogger("info", [key], { write: (text) => (line = text) }).error({ err }, "It failed.");

  expect(line).not.toMatch(new RegExp([key, parameter, header].join("|")));
  expect(JSON.parse(line)).toMatchObject({
    level: "error",
    msg: "It failed.",
    err: {
      message: "Failed query: select $1",
      stack: expect.arrayContaining([expect.stringContaining("logger.test.ts")]),
      cause: { code: "E1", message: "refused [masked secret]" },
    },
  });
});
