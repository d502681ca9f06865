import { expect, test } from "vitest";
import { loadPrices } from "./prices.ts";

const price = await loadPrices();
const request = {
  provider: "anthropic",
  model: "claude-haiku-4-5",
  inputTokens: 100_000,
  cacheReadTokens: 60_000,
  cacheWriteTokens: 30_000,
  outputTokens: 1_000,
};

test("prices fresh input, cache reads, cache writes and output apart", () => {
  expect(price(request)).toBeCloseTo((10_000 + 60_000 * 0.1 + 30_000 * 1.25 + 1_000 * 5) / 1e6, 9);
});

test("prefers the provider's own figure, even a free one", () => {
  expect(price({ ...request, reportedCostUsd: 0 })).toBe(0);
});

test.each([
  { model: "not-a-model" },
  { provider: "not-a-provider", model: "not-a-model" },
  { inputTokens: 0, cacheReadTokens: 0, cacheWriteTokens: 0 },
  { inputTokens: 10 },
])("has no price for %o", (change) => {
  expect(price({ ...request, ...change })).toBeNull();
});
