import fc from "fast-check";
import { expect, it } from "vitest";
import { reconcile } from "./plan.ts";

const sighting = fc
  .record({
    path: fc.constantFrom("a.py", "b.py"),
    symbol: fc.constantFrom("f", "g", undefined),
    slug: fc.constantFrom("leak", "race", "typo"),
    line: fc.integer({ min: 1, max: 12 }),
    severity: fc.constantFrom("blocker", "major", "minor", "nit"),
    confidence: fc.constantFrom("high", "high", "low"),
  })
  .map((some) => ({
    ...{ ...some, id: `${some.path}:${some.symbol}:${some.slug}`, key: "", endLine: some.line },
    ...({ state: "open", side: "new", foundBy: "model" } as const),
    ...{ code: "", scope: "", commit: "", title: "", body: "" },
  }));

const past = fc.record({
  record: sighting,
  state: fc.constantFrom("open", "open", "fixed", "dismissed"),
  thread: fc.constantFrom("none", "open", "resolved"),
  present: fc.boolean(),
  verdict: fc.constantFrom("fixed", "stands", undefined),
});

const situation = fc
  .record({
    pasts: fc.array(past, { maxLength: 8 }),
    found: fc.uniqueArray(sighting, {
      maxLength: 40,
      size: "max",
      selector: ({ path, line, slug }) => `${path}:${line}:${slug}`,
    }),
  })
  .map(({ pasts, found }) => ({
    found,
    known: pasts.map(({ record, state, thread, present }, index) =>
      followed({ ...record, id: `k${index}`, key: `k${index}`, state }, thread, present),
    ),
    rechecks: new Map(
      pasts.flatMap(({ verdict }, index) => (verdict ? [[`k${index}`, verdict] as const] : [])),
    ),
    retired: [],
    canThread: ({ line }) => line < 12,
  }));

function followed(record, thread, present = true) {
  const posted = { resolved: thread === "resolved", closed: record.state === "fixed" };
  return { record, present, scope: "", posted: thread === "none" ? undefined : (posted as never) };
}

function check(property) {
  const holds = fc.property(situation, (input) => property(input, reconcile(input)));
  fc.assert(holds, { seed: 1, numRuns: 400 });
}

it("gives each sighting a record of its own, and each record a key and an id of its own", () => {
  check(({ found }, { records }) => {
    const places = records.map(({ path, line, symbol }) => `${path}:${line}:${symbol}`);
    for (const { path, line, symbol } of found) {
      const at = places.indexOf(`${path}:${line}:${symbol}`);
      expect(at).not.toBe(-1);
      places.splice(at, 1);
    }
    expect(new Set(records.map(({ key }) => key)).size).toBe(records.length);
    expect(new Set(records.map(({ id }) => id)).size).toBe(records.length);
  });
});

it("ends an open finding only on a re-check's word, and a dismissal never", () => {
  check(({ known, rechecks }, plan) => {
    for (const { record } of known.filter(({ record }) => record.state !== "fixed")) {
      const kept = plan.records.find(({ id }) => id === record.id);
      if (kept) expect(kept.state).toBe(record.state);
      else expect([record.state, rechecks.get(record.key)]).toEqual(["open", "fixed"]);
    }
  });
});

it("opens at most fifteen threads, and one more for each false claim of a fix", () => {
  check(({ known, canThread }, plan) => {
    const threads = new Map(known.map(({ record, posted }) => [record.key, posted]));
    expect(plan.open.filter(({ replaces }) => !replaces).length).toBeLessThanOrEqual(15);
    for (const record of plan.open) {
      expect([record.state, canThread(record), threads.get(record.key)]).toEqual([
        "open",
        true,
        undefined,
      ]);
      if (record.replaces) expect(threads.get(record.replaces)).toMatchObject({ resolved: true });
    }
  });
});

it("closes just the threads of what is fixed or dismissed", () => {
  check(({ known }, plan) => {
    const live = new Set(plan.records.filter(({ state }) => state === "open").map(({ id }) => id));
    const over = known.filter(
      ({ record, posted }) => posted?.closed === false && !live.has(record.id),
    );
    expect(plan.close.map(({ posted }) => posted)).toEqual(over.map(({ posted }) => posted));
  });
});

it("has nothing to do once its plan is carried out, even if every slug is reworded", () => {
  check((input) => {
    const first = reconcile({ ...input, known: [] });
    const known = first.records.map((one) =>
      followed(one, first.open.includes(one) ? "open" : "none"),
    );
    expect(reconcile({ ...input, known })).toMatchObject({ open: [], close: [], added: [] });
    const found = input.found.map((one) => ({ ...one, slug: `other-${one.slug}` }));
    expect(reconcile({ ...input, known, found })).toMatchObject({ close: [], added: [] });
  });
});

it.each([
  ["nit", "minor", 0],
  ["nit", "blocker", 1],
  ["major", "blocker", 0],
])("a dismissed %s and a %s on its line give %i new threads", (was, severity, threads) => {
  const [base] = fc.sample(sighting, { seed: 1, numRuns: 1 });
  const record = { ...base, key: "old", severity: was, state: "dismissed" };
  const found = [{ ...base, slug: "other", severity, confidence: "high" }];
  const known = [followed(record, "open")];
  const plan = reconcile({ known, found, rechecks: new Map(), retired: [], canThread: () => true });
  expect(plan.open).toHaveLength(threads);
});
