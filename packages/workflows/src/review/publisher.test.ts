import { ForgePermissionError, renderMessage, splitMarker, unreviewed } from "@muster/core-domain";
import { conclude, recollect } from "@muster/review-engine";
import fc from "fast-check";
import { expect, it } from "vitest";
import { Publisher } from "./publisher.ts";

/** So small that a few findings fill a note. */
const MAX_LENGTH = 5000;
const SLUGS = Array.from({ length: 24 }, (_, index) => `fault-${index}`);
const FILES = [
  {
    ...{ path: "a.py", oldPath: "a.py", status: "added" as const, binary: false },
    hunks: [{ oldStart: 1, newStart: 1, lines: SLUGS.map(() => "+") }],
  },
];

/** A forge in memory, which stores `writesLeft` more writes. */
function createWorld(mayResolve) {
  const world = { comments: [] as Stored[], threads: [] as StoredThread[], writesLeft: Infinity };
  type Stored = { id: string; text: string; marker?: string };
  type StoredThread = { id: string; resolved: boolean; comments: Stored[] };
  let lastId = 0;
  function write(message = { text: "" }) {
    if (world.writesLeft-- <= 0) throw new Error("killed");
    return splitMarker(render(message));
  }
  function create(list, message) {
    list.push({ id: String(++lastId), url: "u", ...write(message) });
    return list.at(-1);
  }
  async function edit(_, id, message) {
    const all = [...world.comments, ...world.threads.flatMap(({ comments }) => comments)];
    Object.assign(all.find((comment) => comment.id === id) ?? {}, write(message));
  }
  function render(message) {
    return renderMessage(message, { maxLength: MAX_LENGTH });
  }
  const forge = {
    render,
    capabilities: { maxCommentLength: MAX_LENGTH, resolveThreads: true },
    users: { access: async () => ({ role: "write" }) },
    repositories: { fileUrl: () => "u" },
    mergeRequests: {
      discussion: async () => world,
      comment: async (_, message) => ({ ...create(world.comments, message) }),
      editComment: edit,
    },
    threads: {
      edit,
      reply: async (_, thread, message) => create(thread.comments, message),
      async resolve(_, thread) {
        if (!mayResolve) throw new ForgePermissionError("403");
        write();
        thread.resolved = true;
      },
      open: async (_ref, _diff, drafts) =>
        drafts.map(({ message }) => {
          const comment = create([], message);
          world.threads.push({ id: comment.id, resolved: false, comments: [comment] });
          return { placed: true, thread: comment };
        }),
    },
  };
  return Object.assign(world, { forge });
}

/** One job, with a model that sees just the faults that are there. */
async function run(world, head, faults) {
  const publisher = await Publisher.open({ forge: world.forge, ref: { repo: "r", number: 1 } });
  const memory = await publisher.begin({ headSha: head } as never, Infinity);
  await publisher.underWay();
  const found = faults.map((slug) => {
    const line = SLUGS.indexOf(slug) + 1;
    return {
      ...{ id: slug, key: slug, slug, title: `<${slug}>`, body: `Why ${slug}. `.repeat(20) },
      ...{ path: "a.py", side: "new", line, endLine: line, symbol: slug, code: "", scope: "" },
      ...{ state: "open", commit: head, foundBy: "model", confidence: "high" },
      severity: line % 3 === 0 ? "major" : "nit",
    };
  });
  const gone = memory.known.filter(({ record }) => !faults.includes(record.slug));
  const outcome = {
    result: { ...unreviewed("", { head }), status: "reviewed" as const },
    reviewed: { head, base: "", diff: head, files: {}, depth: "quick", rules: {} },
    known: memory.known.map((one) => ({ ...one, present: !gone.includes(one), scope: "" })),
    rechecks: new Map(gone.map(({ record }) => [record.key, "fixed" as const])),
    ...{ found, read: "all" as const, isRepeat: false, failed: false },
  };
  await publisher.concluded(
    conclude(outcome, memory.ledger, FILES, { comments: "inline" } as never),
  );
}

function slugsIn(state, { ledger }) {
  return ledger.records.flatMap((record) => (record.state === state ? record.slug : [])).sort();
}

const push = fc.record({
  faults: fc.subarray(SLUGS),
  dismiss: fc.nat(),
  resolve: fc.nat(),
  crashes: fc.array(fc.nat(12), { maxLength: 3 }),
});

it("loses no finding and posts none twice, at whichever writes the jobs are killed", async () => {
  const pushes = fc.array(push, { minLength: 2, maxLength: 4 });
  const holds = fc.asyncProperty(pushes, fc.boolean(), async (history, mayResolve) => {
    const world = createWorld(mayResolve);
    const memory = () => recollect(world as never);
    const dismissed = new Set<string>();

    for (const [index, { faults, dismiss, resolve, crashes }] of history.entries()) {
      const head = `commit-${index}`;
      const before = slugsIn("open", memory());
      const slug = before[dismiss % (before.length + 1)];
      if (slug) dismissed.add(slug);
      if (slug) world.comments.push({ id: `by-hand-${index}`, text: `Dismissed: ${slug}, no` });
      Object.assign(world.threads[resolve % (world.threads.length + 1)] ?? {}, { resolved: true });
      const open = faults.filter((one) => !dismissed.has(one)).sort();

      for (const writesLeft of [...crashes, Infinity]) {
        world.writesLeft = writesLeft;
        const ending = await run(world, head, faults).catch((error) => error.message);
        expect(ending).toBe(world.writesLeft < 0 ? "killed" : undefined);
        const stillOpen = before.filter((one) => open.includes(one));
        expect(slugsIn("open", memory())).toEqual(expect.arrayContaining(stillOpen));
        expect(memory().ledger.reviewed?.head === head).toBe(ending === undefined);
        if (ending === undefined) break;
      }

      expect(slugsIn("open", memory())).toEqual(open);
      expect(slugsIn("dismissed", memory())).toEqual([...dismissed].sort());
      const listed = world.comments.flatMap(({ text }) => text.match(/(?<=&lt;)[\w-]+/g) ?? []);
      expect(listed.sort()).toEqual([...open, ...dismissed].sort());
      const live = world.threads
        .filter(({ resolved, comments }) => !resolved && comments.length === 1)
        .map(({ comments }) => comments[0]?.text.match(/(?<=&lt;)[\w-]+/)?.[0]);
      expect(live.sort()).toEqual(open.filter((one) => (SLUGS.indexOf(one) + 1) % 3 === 0));
    }
  });
  await fc.assert(holds, { seed: 1, numRuns: 25, endOnFailure: true });
});
