import { createHmac, createPrivateKey } from "node:crypto";
import { SignJWT } from "jose";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { caller, fortyLines, openRename } from "../fixture.ts";
import { listenOnLoopback } from "../loopback.ts";
import { startGitHub } from "./start-github.ts";

const forge = await startGitHub();
const api = `${forge.url}/api/v3`;
afterAll(() => forge.stop());

async function setUp(botRole) {
  const scene = await openRename(forge, botRole);
  const call = caller(`${api}/repos/${scene.repository.path}`, forge.token);
  function review(...places) {
    const comments = places.map((place) => ({ path: "b.py", body: "Hm", ...place }));
    return call("POST /pulls/1/reviews", { commit_id: scene.head, event: "COMMENT", comments });
  }
  async function threads(window = "(first: 100)") {
    const { json } = await graphql(`{
      repository(owner: "acme", name: "${scene.repository.path.split("/")[1]}") {
        pullRequest(number: 1) { reviewThreads${window} { nodes { id line isOutdated } } }
      }
    }`);
    return json.errors ?? json.data.repository.pullRequest.reviewThreads.nodes;
  }
  return { ...scene, call, review, threads };
}

function graphql(query) {
  return caller(forge.url, forge.token)("POST /api/graphql", { query });
}

test("checks paths, queries and bodies against the OpenAPI description", async () => {
  const { call } = await setUp();

  expect((await call("GET /pulls/1/threads")).status).toBe(404);
  expect((await call("GET /pulls?state=merged")).status).toBe(422);
  expect((await call("GET /pulls?limit=5")).status).toBe(422);
  expect((await call("POST /issues/1/comments", { body: 1 })).status).toBe(422);
  expect((await call("POST /issues/1/comments", { body: "x", note: "x" })).status).toBe(422);
  expect((await call("POST /pulls/1/reviews", { event: "APPROVED" })).status).toBe(422);
  expect((await call("GET /pulls?state=open&per_page=5")).json).toMatchObject([{ number: 1 }]);
});

test("takes null where the description allows it", async () => {
  const { call } = await setUp();

  expect((await call("POST /issues", { title: "Bug", milestone: null })).json.number).toBe(2);
  expect((await call("PATCH /issues/2", { title: null, body: null })).json.title).toBe("Bug");
});

test("rejects a whole review for one bad comment", async () => {
  const { review, request } = await setUp();
  const wrong = [
    { line: 30 },
    { line: 4, path: "a.py" },
    { line: 4, start_line: 4 },
    { line: 4, body: "x".repeat(65_537) },
  ];
  for (const place of wrong) expect((await review({ line: 4 }, place)).status).toBe(422);
  expect(await request.threads()).toEqual([]);

  expect((await review({ line: 7, start_line: 4 })).status).toBe(200);
  expect(await request.threads()).toMatchObject([{ startLine: 4, newLine: 7 }]);
});

test("moves a thread with its line, and outdates one whose line changed", async () => {
  const { review, threads, local, request } = await setUp();
  await review({ line: 4 }, { line: 5 });
  local.commit({ "b.py": `top\n${fortyLines.toSpliced(3, 0, "new 1\n", "other\n").join("")}` });
  await request.push();

  expect(await threads()).toMatchObject([
    { line: 5, isOutdated: false },
    { line: null, isOutdated: true },
  ]);
});

test("runs GraphQL against the published schema, and resolves only for a writer", async () => {
  const { review, threads } = await setUp("read");
  await review({ line: 4 });
  const [{ id }] = await threads();

  expect(await threads("")).toMatchObject([{ message: expect.stringContaining("first") }]);
  expect((await graphql("{ viewer { username } }")).json.errors).toHaveLength(1);
  expect(
    await graphql(
      `mutation { resolveReviewThread(input: { threadId: "${id}" }) { thread { id } } }`,
    ),
  ).toMatchObject({ status: 200, json: { errors: [{ type: "FORBIDDEN" }] } });
});

test("merges only the head that was named", async () => {
  const { call, base, head } = await setUp();

  expect((await call("PUT /pulls/1/merge", { sha: base })).status).toBe(409);
  expect((await call("PUT /pulls/1/merge", { sha: head })).json.merged).toBe(true);
  expect((await call("PUT /pulls/1/merge", { sha: head })).status).toBe(405);
});

test("trades a short-lived JWT for a token that, like a job's, has no /user", async () => {
  async function exchange(life) {
    const jwt = await new SignJWT({ iss: String(forge.app.id) })
      .setProtectedHeader({ alg: "RS256" })
      .setIssuedAt()
      .setExpirationTime(life)
      .sign(createPrivateKey(forge.app.privateKey));
    return caller(api, jwt)(`POST /app/installations/${forge.app.installationId}/access_tokens`);
  }
  const { json } = await exchange("9 minutes");

  expect((await exchange("11 minutes")).status).toBe(401);
  expect((await caller(api, json.token)("GET /user")).status).toBe(403);
  expect((await caller(api, forge.actions.token)("GET /user")).status).toBe(403);
});

test("signs what it sends to a hook", async () => {
  const { call, request } = await setUp();
  const receiver = await listenOnLoopback();
  onTestFinished(() => receiver.close());
  const received = [];
  receiver.serve(async (delivery) => {
    received.push([delivery.headers.get("x-hub-signature-256"), await delivery.text()]);
    return new Response();
  });
  const config = { url: receiver.origin, content_type: "json", secret: "word" };
  await call("POST /hooks", { config, events: ["issue_comment"] });
  await request.label("unwanted");
  await request.comment("reader", "Hello");

  await expect.poll(() => received).toHaveLength(1);
  const [[signature, body]] = received;
  expect(signature).toBe(`sha256=${createHmac("sha256", "word").update(body).digest("hex")}`);
  expect(JSON.parse(body)).toMatchObject({ action: "created", comment: { body: "Hello" } });
});
