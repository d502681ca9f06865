import fc from "fast-check";
import { expect, test } from "vitest";
import { judgeHead, type SeenHead } from "./automatic-review.ts";

const look = fc.record({
  headSha: fc.constantFrom("a", "b"),
  state: fc.constantFrom("open", "open", "closed", "merged"),
  draft: fc.boolean(),
  enabled: fc.boolean(),
  pusher: fc.constantFrom(true, false, undefined),
});

test("a head is queued only when ready and backed by members, and a repeat changes nothing", () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(look),
      fc.boolean(),
      fc.boolean(),
      async (looks, author, fromFork) => {
        let last: SeenHead | undefined;
        for (const { enabled, pusher, ...seen } of looks) {
          const facts = {
            enabled,
            authorMayWrite: async () => author,
            pusherMayWrite: async () => pusher,
          };
          const judge = (before) => judgeHead(before, { ...seen, fromFork }, facts);
          const next = { head: seen.headSha, outcome: await judge(last) };
          const before = last?.head === next.head ? last.outcome : undefined;

          if (next.outcome === "queued" && before !== "queued") {
            expect([seen.state, seen.draft, enabled, author]).toEqual(["open", false, true, true]);
            expect(pusher).not.toBe(false);
            expect(before).not.toBe("passed");
            if (fromFork && !pusher) expect([undefined, "unready"]).toContain(last?.outcome);
          }
          expect(await judge(next)).toBe(next.outcome);
          last = next;
        }
      },
    ),
    { seed: 4, numRuns: 500 },
  ));
