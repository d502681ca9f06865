import { createRepo, reviewer, startScriptedModel } from "@muster/testkit";
import { afterEach, expect, test, vi } from "vitest";
import { review } from "../review.ts";

afterEach(() => vi.unstubAllEnvs());

const quote = "    return total / len(items)";
const claim = { path: "a.py", quote, body: "As claimed.", suggestion: `${quote} if items else 0` };

/** The reviewer reads a file and reports `claim`; the verifier confirms it with `amendments`. */
async function reviewWith(amendments) {
  const repo = createRepo({ "notes.txt": "Carts can be empty.\n" });
  repo.write({ "a.py": `def mean(total, items):\n${quote}\n` });
  await using model = await startScriptedModel((request) => {
    if (request.tools.includes("report_verdicts")) {
      const verdicts = [{ id: "c1", verdict: "confirmed", reason: "It is so.", ...amendments }];
      return { calls: [{ name: "report_verdicts", input: { verdicts } }] };
    }
    if (request.turn === 1) return { calls: [{ name: "read_file", input: { path: "notes.txt" } }] };
    return reviewer({ findings: [claim] })(request);
  });
  for (const [name, value] of Object.entries(model.env)) vi.stubEnv(name, value);
  const { findings } = await review({ repo: repo.dir, semgrep: false });
  return { finding: findings[0], shown: model.requests.at(-1).text };
}

test("the verifier sees the suggestion and what the reviewer looked up", async () => {
  const { finding, shown } = await reviewWith({});
  expect(shown).toContain("Carts can be empty.");
  expect(shown).toContain(claim.suggestion);
  expect(finding).toMatchObject({ blocking: true, body: claim.body, suggestion: claim.suggestion });
});

test("it can lower the severity, correct the body and drop the suggestion", async () => {
  const { finding } = await reviewWith({
    severity: "minor",
    correctedBody: "Truly.",
    badSuggestion: true,
  });
  expect(finding).toMatchObject({ severity: "minor", blocking: false, body: "Truly." });
  expect(finding.suggestion).toBeUndefined();
});

test("it cannot raise the severity", async () => {
  expect((await reviewWith({ severity: "blocker" })).finding.severity).toBe("major");
});
