import { setImmediate } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { startDeadline } from "./deadline.ts";

test("many things can race one deadline without a warning", async () => {
  const warn = vi.spyOn(process, "emitWarning");
  const deadline = startDeadline(60_000, new Error("late"));
  await Promise.all(Array.from({ length: 50 }, () => deadline.race(setImmediate())));
  deadline.clear();
  expect(warn).not.toHaveBeenCalled();
});
