import { createTempFolder } from "@muster/testkit";
import { expect, test, vi } from "vitest";
import { runReview } from "../testing/reviews.ts";

test.each([
  [[], "reviewed"],
  [["acme.yml"], "unreviewed"],
])("without semgrep, and with the operator's rules %j, a change is %s", async (rules, status) => {
  vi.stubEnv("PATH", createTempFolder());
  const diff = "--- /dev/null\n+++ b/a.py\n@@ -0,0 +1 @@\n+eval(x)\n";

  expect(await runReview({ diff, semgrep: { rules } })).toMatchObject({
    status,
    scanners: [{ ran: true }, { name: "semgrep", ran: false, reason: "not installed" }],
  });
});
