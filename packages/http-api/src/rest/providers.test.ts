import { randomUUID } from "node:crypto";
import { listenOnLoopback, startScriptedModel } from "@muster/testkit";
import { afterAll, beforeEach, expect, test } from "vitest";
import { startTestApi } from "../testing/test-api.ts";

let reply;
const model = await startScriptedModel(() => reply);
const catalogue = await listenOnLoopback();
const allowedPrivateHosts = [model.url, catalogue.origin].map((url) => new URL(url).host);
const api = await startTestApi({ config: { allowedPrivateHosts } });
afterAll(() => Promise.all([api.stop(), model[Symbol.asyncDispose](), catalogue.close()]));

const secret = `key-${randomUUID()}`;
const main = { name: "main", kind: "anthropic", secret, baseUrl: model.url };
let user;
beforeEach(async () => {
  user = await api.addUser();
  reply = { text: "OK" };
});

test.each([
  [{ secret: "half\nhalf" }, "secret"],
  [{ secret: "" }, "secret"],
  [{ secret: ["sk-ant", "oat01", "x"].join("-") }, "secret"],
  [{ baseUrl: "file:///models" }, "baseUrl"],
  [{ baseUrl: model.url.replace("//", "//me:pw@") }, "baseUrl"],
  [{ baseUrl: api.url }, "baseUrl"],
  [{ baseUrl: api.url.replace("127.0.0.1", "0x7f.1") }, "baseUrl"],
  [{ model: "two words" }, "model"],
])("bad input names its field (%#)", async (fields, field) => {
  const { status, body } = await user.call("POST /providers", { ...main, ...fields });
  expect([status, body.field]).toEqual([400, field]);
});

test("a secret is never given back, nor sent to an address that it was not given for", async () => {
  const created = await user.must("POST /providers", main);
  const change = (fields) => user.call(`PATCH /providers/${created.id}`, fields);
  expect((await user.call("POST /providers", main)).status).toBe(409);
  for (const baseUrl of [catalogue.origin, null]) {
    expect((await change({ baseUrl })).body.field).toBe("secret");
  }
  const answers = [
    await change({ name: "renamed", baseUrl: model.url }),
    await change({ baseUrl: catalogue.origin, secret }),
    await user.call("GET /providers"),
    await api.root.call("GET /audit"),
  ];
  expect(answers.map(({ status }) => status)).toEqual([200, 200, 200, 200]);
  expect(answers[2].body.items).toEqual([
    { ...created, name: "renamed", baseUrl: catalogue.origin },
  ]);
  const rows = await api.context.store.db.execute("select * from providers");
  expect(JSON.stringify([created, answers, rows, api.logs])).not.toContain(secret);
});

test.each([
  [{ text: "OK" }, undefined],
  [
    { status: 401, body: { error: { message: `Bad key ${secret}` } } },
    "refused the key (HTTP 401)",
  ],
  [{ status: 400, body: { error: { message: `No credit on ${secret}` } } }, "No credit on [masked"],
  [{ status: 307, headers: { location: api.url } }, "correct the base URL"],
  [{ drop: true }, "could not be reached"],
])("a test names the cause of a failure (%#)", async (answer, cause) => {
  reply = answer;
  const { id } = await user.must("POST /providers", main);
  expect(await user.must(`POST /providers/${id}/test`)).toEqual(
    cause ? { ok: false, cause: expect.stringContaining(cause) } : { ok: true },
  );
});

test("models come from the provider, each with its effort levels", async () => {
  const ids = [
    "claude-opus-4-7",
    "claude-opus-4-6",
    "claude-opus-4-5-20251101",
    "claude-haiku-4-5",
  ];
  catalogue.serve(({ url, headers }) =>
    new URL(url).pathname === "/v1/models" && headers.get("x-api-key") === secret
      ? Response.json({ data: ids.map((id) => ({ id })) })
      : new Response(null, { status: 401 }),
  );
  const { id } = await user.must("POST /providers", { ...main, baseUrl: catalogue.origin });
  const { items } = await user.must(`GET /providers/${id}/models`);
  expect(items.map(({ efforts }) => efforts.join())).toEqual([
    "low,medium,high,xhigh,max",
    "low,medium,high,max",
    "low,medium,high",
    "",
  ]);

  await user.must(`PATCH /providers/${id}`, { secret: "revoked" });
  expect(await user.call(`GET /providers/${id}/models`)).toMatchObject({
    status: 502,
    body: { detail: "The provider refused the key (HTTP 401)" },
  });
});

test("the first provider is the default, and a model and effort go with their provider", async () => {
  const first = await user.must("POST /providers", main);
  const baseUrl = model.openAiEnv.OPENAI_BASE_URL;
  const keyless = { name: "local", kind: "openai-compatible", secret: "", baseUrl };
  const second = await user.must("POST /providers", keyless);
  expect(await user.must(`POST /providers/${second.id}/test`)).toEqual({ ok: true });

  const prefer = (picks) => user.must("PATCH /me/preferences", picks);
  const picks = { model: "claude-opus-4-7", effort: "max", depth: "thorough" };
  expect(await prefer(picks)).toEqual({ ...picks, providerId: first.id });
  expect(await prefer({ effort: "default" })).toMatchObject({ model: picks.model, effort: null });
  expect(await prefer({ providerId: second.id })).toMatchObject({ model: null, depth: "thorough" });
});

test("admins change limits one at a time, and only root the switch and the review key", async () => {
  const admin = await api.addUser("admin");
  await admin.must("PATCH /settings", { limits: { userJobsAtOnce: 2 } });
  expect(await admin.must("PATCH /settings", { limits: { logDays: 7 } })).toMatchObject({
    limits: { userJobsAtOnce: 2, logDays: 7, repoJobsAtOnce: 4 },
  });
  expect((await admin.call("PATCH /settings", { aiEnabled: false })).status).toBe(403);

  const key = { kind: "anthropic", secret, baseUrl: model.url };
  expect((await admin.call("PUT /settings/review-key", key)).status).toBe(403);
  expect(JSON.stringify(await api.root.must("PUT /settings/review-key", key))).not.toContain(
    secret,
  );
  expect(await api.root.must("POST /settings/review-key/test")).toEqual({ ok: true });
  expect(model.requests.at(-1).headers["x-api-key"]).toBe(secret);
});
