import { afterAll, expect, test } from "vitest";
import { caller, openRename } from "../fixture.ts";
import { sha1 } from "./entities.ts";
import { startGitLab } from "./start-gitlab.ts";

const forge = await startGitLab({ subPath: "/gitlab" });
afterAll(() => forge.stop());

async function setUp(botRole) {
  const scene = await openRename(forge, botRole);
  const project = `${forge.url}/api/v4/projects/${encodeURIComponent(scene.repository.path)}`;
  const call = caller(`${project}/merge_requests/1`, forge.token);
  function discuss(place) {
    const shas = { base_sha: scene.base, start_sha: scene.base, head_sha: scene.head };
    const position = {
      position_type: "text",
      old_path: "a.py",
      new_path: "b.py",
      ...shas,
      ...place,
    };
    return call("POST /discussions", { body: "Hm", position });
  }
  return { ...scene, call, discuss, callProject: caller(project, forge.token) };
}

test("places a thread only on a line of the real diff", async () => {
  const { discuss, request } = await setUp();
  const end = { line_code: `${sha1("b.py")}_4_5`, type: "new" };
  const wrong = [
    { new_line: 7 },
    { old_line: 7, new_line: 7 },
    { old_line: 4, new_line: 4 },
    { old_line: 30, new_line: 32 },
    { new_line: 4, old_path: "b.py" },
    { new_line: 5, line_range: { start: { ...end, line_code: `${sha1("b.py")}_0_4` }, end } },
  ];
  for (const place of wrong) {
    expect(await discuss(place)).toMatchObject({
      status: 400,
      json: { message: expect.stringContaining("line_code") },
    });
  }
  await discuss({ old_line: 5, new_line: 7 });
  await discuss({
    new_line: 5,
    line_range: { start: { ...end, line_code: `${sha1("b.py")}_4_4` }, end },
  });

  expect(await request.threads()).toMatchObject([
    { oldPath: "a.py", path: "b.py", oldLine: 5, newLine: 7 },
    { startLine: 4, newLine: 5 },
  ]);
});

test("saves a note whose commits are wrong, then fails", async () => {
  const { discuss, request } = await setUp();

  expect((await discuss({ new_line: 4, head_sha: "1".repeat(40) })).status).toBe(500);
  expect(await request.threads()).toHaveLength(1);
});

test("lets a Reporter comment, but not resolve, label, merge or install a hook", async () => {
  const { discuss, call, callProject, head } = await setUp("read");
  const { json: thread } = await discuss({ new_line: 4 });

  expect((await call(`POST /discussions/${thread.id}/notes`, { body: "Fixed" })).status).toBe(201);
  expect((await call(`PUT /discussions/${thread.id}`, { resolved: true })).status).toBe(403);
  expect((await call("PUT ", { add_labels: "x" })).status).toBe(403);
  expect((await call("PUT /merge", { sha: head })).status).toBe(401);
  expect((await callProject("GET /hooks")).status).toBe(403);
});

test("merges only the head that was named", async () => {
  const { call, base, head } = await setUp();

  expect((await call("PUT /merge", { sha: base })).status).toBe(409);
  expect((await call("PUT /merge", { sha: head })).json.state).toBe("merged");
  expect((await call("PUT /merge", { sha: head })).status).toBe(405);
});

test("runs quick actions and records mentions, except in code", async () => {
  const { call, request } = await setUp();
  await call("POST /notes", { body: "```\n/merge\n@a\n```\n`@b` c@example.com src/merge.py" });
  expect([...forge.quickActions, ...forge.mentions]).toEqual([]);

  await call("POST /notes", { body: "Hello @all and &#64;rita\n\r/Close" });
  expect((await call("POST /notes", { body: "/label ~bug" })).status).toBe(202);

  expect(forge.quickActions).toEqual(["/close", "/label"]);
  expect(forge.mentions).toEqual(["@all", "@rita"]);
  expect(await request.read()).toMatchObject({ state: "closed", labels: ["bug"] });
});

test("pages newest first, by 20 and at most 100", async () => {
  const { call, request } = await setUp();
  for (let n = 1; n <= 101; n++) await request.comment("reader", `Note ${n}`);
  const first = await call("GET /notes?per_page=500");

  expect((await call("GET /notes")).json).toHaveLength(20);
  expect(first.json).toHaveLength(100);
  expect(first.headers.get("link")).toMatch(/\/gitlab\/api\/v4\/.*page=2>; rel="next"/);
  expect((await call("GET /notes?per_page=100&page=2")).json).toMatchObject([{ body: "Note 1" }]);
});

test("refuses unknown tokens, routes and parameters, and an overlong note", async () => {
  const { call, repository } = await setUp();
  const api = `${forge.url}/api/v4`;

  expect((await caller(api, "wrong")("GET /user")).status).toBe(401);
  expect((await caller(api, forge.token)(`GET /projects/${repository.path}`)).status).toBe(404);
  expect((await call("POST /notes", { note: "Hm" })).status).toBe(400);
  expect((await call("POST /notes", { body: "x".repeat(1_000_001) })).status).toBe(400);
});
