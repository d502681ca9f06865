import { expect, test } from "vitest";
import { reviewer } from "./reviewer.ts";
import { startScriptedModel } from "./scripted-model.ts";

const user = (content) => ({ role: "user", content });
const cached = { type: "text", text: "a", cache_control: { type: "ephemeral" } };

function post(model, path, body) {
  return fetch(`${model.url}/v1/${path}`, {
    method: "POST",
    body: JSON.stringify({ model: "m", max_tokens: 10, ...body }),
  });
}

test.each([
  ["messages", [user([{ type: "text", text: " " }])], "non-whitespace"],
  ["messages", [user(Array(5).fill(cached))], "At most 4"],
  ["messages", [user("\ud83d")], "surrogate"],
  [
    "messages",
    [
      user("a"),
      { role: "assistant", content: [{ type: "tool_use", id: "c", name: "grep", input: {} }] },
      user("b"),
    ],
    "without a result: c",
  ],
  ["chat/completions", [{ role: "tool", tool_call_id: "c", content: "" }], "no open tool call"],
  ["chat/completions", [user("a"), { role: "assistant", content: null }], "needs content"],
])("%s refuses what the real API refuses (%#)", async (path, messages, cause) => {
  await using model = await startScriptedModel(() => ({ text: "ok" }));
  const response = await post(model, path, { messages });

  expect(response.status).toBe(400);
  expect(await response.text()).toContain(cause);
  expect(model.requests).toEqual([]);
});

test("the reviewer reports only what it was shown, and judges each candidate", async () => {
  await using model = await startScriptedModel(
    reviewer({
      findings: [
        { path: "a.ts", quote: "  shown()\n  next()" },
        { path: "b.ts", quote: "hidden()" },
      ],
      verdict: ({ text }) => (text === "weak" ? "rejected" : "confirmed"),
    }),
  );
  async function ask(name, text) {
    const tools = [{ name, input_schema: { type: "object" } }];
    const response = await post(model, "messages", { tools, messages: [user(text)] });
    return (await response.json()).content[0].input;
  }

  expect(await ask("report_findings", "+shown()")).toMatchObject({
    findings: [{ path: "a.ts", severity: "major", confidence: "high" }],
  });
  expect(
    await ask(
      "report_verdicts",
      '<candidate id="1">weak</candidate><candidate id="2">\n</candidate>',
    ),
  ).toMatchObject({
    verdicts: [
      { id: "1", verdict: "rejected" },
      { id: "2", verdict: "confirmed" },
    ],
  });
});
