import { createToken, perform } from "@muster/service";
import {
  addToQueue,
  insertRepo,
  insertUser,
  listOpenSightings,
  saveForgeAccount,
} from "@muster/store";
import { createRepo } from "@muster/testkit";
import { setReviewScene, startGitHub, startGitLab } from "@muster/testkit/forges";
import { afterAll, afterEach, describe, expect, it, vi } from "vitest";
import { clientOf, startTestApi } from "../testing/test-api.ts";

const [api, gitlab, github] = await Promise.all([startTestApi(), startGitLab(), startGitHub()]);
const { root } = api;
const from = createRepo({ "README.md": "Shop\n" }).dir;
const forgeId = await api.addForge(gitlab);
const owner = await api.addUser("user", { forge: gitlab, as: "owner" });
const reader = await api.addUser("user", { forge: gitlab, as: "reader" });
afterAll(() => Promise.all([api.stop(), gitlab.stop(), github.stop()]));
afterEach(() => {
  vi.restoreAllMocks();
  gitlab.traffic.reset();
});

async function connect(user, settings = {}, options = {}) {
  const { path } = await gitlab.createRepository({ from, ...options });
  return user.must("POST /repos", { forgeId, path, ...settings });
}

function letRightsGoStale() {
  const now = performance.now.bind(performance);
  vi.spyOn(performance, "now").mockImplementation(() => now() + 59_000);
}

function failRoles(status, times = 1) {
  gitlab.traffic.inject({ when: ({ path }) => path.includes("/members/"), status, times });
}

it.each([
  ["POST /forges", { kind: "gitlab", url: "ftp://127.0.0.1", token: "x" }, "url"],
  ["POST /forges", { kind: "gitlab", url: `${gitlab.url}/elsewhere`, token: gitlab.token }, "url"],
  ["POST /forges", { kind: "gitlab", url: gitlab.url, token: "half\nhalf" }, "token"],
  [
    "POST /forges",
    { kind: "github", url: github.url, app: { id: 1, installationId: 1, privateKey: "x" } },
    "app",
  ],
  ["POST /repos", { forgeId, path: "acme/.." }, "path"],
  ["POST /repos", { forgeId, path: "acme/shop", autoReview: true, model: "two words" }, "model"],
])("bad input to %s names its field (%#)", async (route, body, field) => {
  expect((await root.call(route, body)).body).toMatchObject({ status: 400, field });
});

describe("forges", () => {
  it("are added only with a token that works, which is never shown", async () => {
    const forge = { kind: "gitlab", url: `${gitlab.url}/` };
    const wrong = await root.call("POST /forges", { ...forge, token: "wrong" });
    expect(wrong.body).toMatchObject({ status: 400, field: "token" });
    expect((await root.call("POST /forges", { ...forge, token: gitlab.token })).status).toBe(409);
    const shown = JSON.stringify([
      await root.must("GET /forges"),
      await root.must("GET /audit"),
      api.logs,
    ]);
    for (const { token } of Object.values(gitlab.users)) expect(shown).not.toContain(token);
  });

  it("may be a GitHub App, and take other credentials later", async () => {
    const { id: appId, installationId, privateKey } = github.app;
    const app = { id: appId, installationId, privateKey };
    const { id } = await root.must("POST /forges", { kind: "github", url: github.url, app });
    const user = await api.addUser();
    await user.must(`PUT /forges/${id}/account`, { token: github.users.owner.token });
    await github.createRepository({ from, path: "hub/shop" });
    const group = await user.must("POST /groups", { forgeId: id, path: "hub" });
    expect((await user.must("GET /repos")).items).toMatchObject([{ path: "hub/shop" }]);

    await root.must(`PATCH /forges/${id}`, { token: github.token });
    await github.createRepository({ from, path: "hub/other" });
    // Unlike the App, this bot is told nothing of an organisation that it is not in.
    const refused = await user.call("POST /groups", { forgeId: id, path: "hub" });
    expect(refused.body.detail).toContain("needs read access to the organisation's members");
    expect((await root.call(`DELETE /forges/${id}`)).status).toBe(409);
    await root.must(`DELETE /groups/${group.id}`);
  });

  it("link an account to one user, and never a bot's", async () => {
    const user = await api.addUser();
    const link = ({ token }) => user.call(`PUT /forges/${forgeId}/account`, { token });
    expect((await link(gitlab.users.owner)).status).toBe(409);
    expect((await link(gitlab.users.otherBot)).body.detail).toBe("token: belongs to a bot");
    expect((await user.must("GET /me")).accounts).toEqual([]);
  });
});

describe("rights", () => {
  it("go stale within a minute, and what is hidden looks like what is not there", async () => {
    const { id } = await connect(root);
    await reader.must(`GET /repos/${id}`);
    failRoles(404);
    await reader.must(`GET /repos/${id}`);
    letRightsGoStale();
    expect((await reader.call(`GET /repos/${id}`)).body).toEqual(
      (await reader.call("GET /repos/none")).body,
    );
  });

  it("of someone from an admitted group last as long as they are in it", async () => {
    await gitlab.createRepository({ from, path: "staff/handbook" });
    await gitlab.addMember("staff", "author");
    const oauth = { clientId: "muster", clientSecret: "made-up", admittedGroups: ["staff"] };
    await root.must(`PUT /forges/${forgeId}/oauth`, oauth);
    const { db } = api.context.store;
    const { id, login: username } = gitlab.users.author;
    const user = await insertUser(db, { name: username, email: "a@example.com", admitted: true });
    await saveForgeAccount(db, { userId: user.id, forgeId, externalId: String(id), username });
    const { token } = await perform(createToken, { name: "own" }, api.context, user);
    const member = clientOf(api.url, token);
    expect((await member.call(`DELETE /forges/${forgeId}/account`)).status).toBe(409);

    failRoles(404);
    letRightsGoStale();
    expect((await member.call("GET /me")).body).toMatchObject({
      status: 401,
      detail: expect.stringContaining("no longer in an admitted group"),
    });
  });

  it("are not granted by a forge that cannot tell, and the missing right is named", async () => {
    const { id, path } = await connect(root);
    failRoles(403, 2);
    expect((await owner.call(`GET /repos/${id}`)).body).toMatchObject({
      status: 403,
      detail: expect.stringContaining("needs the Reporter role and the api scope"),
    });
    const untold = await owner.call("POST /repos", { forgeId, path });
    expect(untold.body.detail).toContain("needs the Reporter role");
    expect(untold.body).toEqual(
      (await owner.call("POST /repos", { forgeId, path: "acme/none" })).body,
    );
  });

  it("are asked for again after a failure, which names no repository", async () => {
    const { id } = await connect(root);
    failRoles(401);
    expect((await reader.call(`GET /repos/${id}`)).body).toMatchObject({
      status: 502,
      detail: "The forge could not be asked for your rights: it answered 401.",
    });
    await reader.must(`GET /repos/${id}`);
  });
});

describe("automatic reviews", () => {
  it("pass to whoever changes them, and never run on another's provider", async () => {
    const provider = await owner.must("POST /providers", {
      name: "mine",
      kind: "anthropic",
      secret: "made-up",
    });
    const settings = { autoReview: true, providerId: provider.id, model: "big", effort: "max" };
    const { id } = await connect(owner, settings);
    const change = (user, changes) => user.call(`PATCH /repos/${id}`, changes);

    expect((await change(root, { signoffJob: "gate" })).body).toMatchObject({
      ...settings,
      reviewerId: owner.id,
      signoffJob: "gate",
    });
    expect((await change(owner, { effort: "low" })).body).toMatchObject({
      ...settings,
      effort: "low",
    });
    expect((await change(root, { providerId: provider.id })).body.field).toBe("providerId");
    expect((await change(root, { effort: "high" })).body).toMatchObject({
      reviewerId: root.id,
      providerId: null,
      model: null,
      effort: "high",
    });
    expect((await change(root, { autoReview: false })).body).toMatchObject({
      autoReview: false,
      reviewerId: null,
    });
    expect((await change(root, { model: "big" })).body.field).toBe("model");
  });

  it("take only an effort that the model has, and drop both with their provider", async () => {
    const key = { name: "brief", kind: "anthropic", secret: "made-up" };
    const { id: providerId } = await owner.must("POST /providers", key);
    const { id } = await connect(owner, {
      autoReview: true,
      providerId,
      model: "claude-haiku-4-5",
    });
    expect((await owner.call(`PATCH /repos/${id}`, { effort: "max" })).body.field).toBe("effort");
    await owner.must(`DELETE /providers/${providerId}`);
    expect(await owner.must(`GET /repos/${id}`)).toMatchObject({ providerId: null, model: null });
  });

  it("end when their user is demoted or removed", async () => {
    const author = await api.addUser("admin");
    await owner.must(`DELETE /forges/${forgeId}/account`);
    const proof = { token: gitlab.users.owner.token };
    await author.must(`PUT /forges/${forgeId}/account`, proof);
    const { id } = await connect(author, { autoReview: true });
    await root.must(`PATCH /users/${author.id}`, { rank: "user" });
    expect(await root.must(`GET /repos/${id}`)).toMatchObject({
      autoReview: false,
      reviewerId: null,
    });
    await root.must(`DELETE /users/${author.id}`);
    await owner.must(`PUT /forges/${forgeId}/account`, proof);
  });
});

it("connects a repository whose webhook is refused, and shows why until it is installed", async () => {
  gitlab.traffic.inject({ when: ({ path }) => path.includes("/hooks"), status: 403 });
  const repo = await connect(owner);
  expect(repo).toMatchObject({ webhook: "failed", webhookError: expect.stringContaining("403") });
  expect(await owner.must(`POST /repos/${repo.id}/webhook`)).toMatchObject({
    webhook: "installed",
    webhookError: null,
  });
});

it("connects a group, whose present and future repositories inherit from it", async () => {
  const own = await connect(owner, { autoReview: false }, { path: "guild/own" });
  await gitlab.createRepository({ from, path: "guild/sub/old" });
  const group = await owner.must("POST /groups", {
    forgeId,
    path: "guild",
    autoReview: true,
    model: "big",
  });
  expect((await owner.call("POST /groups", { forgeId, path: "guild/sub" })).status).toBe(409);
  await gitlab.createRepository({ from, path: "guild/new" });
  const members = async () => (await owner.must(`GET /repos?groupId=${group.id}`)).items;
  const limited = { status: 429, headers: { "retry-after": "3600" } };
  gitlab.traffic.inject({ when: ({ path }) => path.includes("/hooks"), ...limited });
  const worker = await api.startWorker();
  await api.settle();
  expect((await members())[0]).toMatchObject({ path: "guild/sub/old", webhook: "pending" });
  await addToQueue(api.context.store.db, { task: "groups.sync", payload: {}, maxAttempts: 1 });

  const heir = {
    autoReview: true,
    inherits: true,
    reviewerId: owner.id,
    model: "big",
    webhook: "installed",
  };
  await api.settle();
  expect(await members()).toMatchObject([
    { ...heir, path: "guild/new" },
    { ...heir, path: "guild/sub/old" },
    { id: own.id, autoReview: false, inherits: false },
  ]);
  expect(await owner.must(`PATCH /repos/${own.id}`, { autoReview: null })).toMatchObject(heir);
  const [added] = await members();
  expect((await owner.call(`DELETE /repos/${added.id}`)).status).toBe(409);

  gitlab.traffic.inject({
    when: ({ path }) => path.includes("/groups/guild/projects"),
    status: 403,
  });
  expect((await owner.must(`POST /groups/${group.id}/sync`)).syncError).toContain("403");
  expect(await members()).toHaveLength(3);

  await owner.must(`DELETE /groups/${group.id}`);
  await api.settle();
  await worker.stop();
  expect((await root.call(`GET /repos/${added.id}`)).status).toBe(404);
  expect(await owner.must(`GET /repos/${own.id}`)).toMatchObject({
    groupId: null,
    autoReview: false,
  });
  expect(gitlab.traffic.requests.filter(({ method }) => method === "DELETE")).toHaveLength(2);
});

it("turns a group's reviews on in the background, once its backlog is passed over", async () => {
  await setReviewScene(gitlab, { path: "late/shop", change: { "cart.rs": "let x = 1;\n" } });
  const repo = await root.must("POST /repos", { forgeId, path: "late/shop" });
  const { db } = api.context.store;
  await db.execute(`delete from sightings where repo_id = '${repo.id}'`);
  const { id } = await root.must("POST /groups", { forgeId, path: "late" });
  gitlab.traffic.reset();
  for (const changes of [{ autoReview: true }, { model: "big" }]) {
    const group = await root.must(`PATCH /groups/${id}`, changes);
    expect(group).toMatchObject({ autoReview: true, starting: true });
  }
  expect(gitlab.traffic.requests).toEqual([]);
  expect((await root.must(`GET /repos/${repo.id}`)).autoReview).toBe(false);

  await api.runNow("groups.startReviews", { id });
  expect(await listOpenSightings(db, repo.id)).toMatchObject([{ outcome: "passed" }]);
  expect(await root.must(`GET /repos/${repo.id}`)).toMatchObject({
    autoReview: true,
    model: "big",
  });
});

it("pages through many repositories, asking the forge about a bounded number each time", async () => {
  const { items: readable } = await root.must(`GET /repos?forgeId=${forgeId}`);
  for (let index = 0; index < 300; index++) {
    await insertRepo(api.context.store.db, {
      forgeId,
      externalId: `9${index}9999`,
      path: `hidden/${index}`,
    });
  }
  const writer = await api.addUser("user", { forge: gitlab, as: "writer" });
  const seen = [];
  for (let query = ""; query !== undefined; ) {
    gitlab.traffic.reset();
    const { items, nextCursor } = await writer.must(`GET /repos?limit=3${query}`);
    expect(gitlab.traffic.requests.length).toBeLessThanOrEqual(256);
    expect(items.length).toBeLessThanOrEqual(3);
    seen.push(...items);
    query = nextCursor ? `&cursor=${nextCursor}` : undefined;
  }
  expect(readable.length).toBeGreaterThan(3);
  expect(seen).toEqual(readable);
});
