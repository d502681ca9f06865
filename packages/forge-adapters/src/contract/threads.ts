import { expect, it } from "vitest";
import { ForgeUnsupportedError } from "../index.ts";
import { draft, type Stage, storedNames } from "./scene.ts";

export function threadContract(stage: Stage): void {
  it("places threads on added, unchanged and removed lines of a renamed file", async () => {
    const { forge, ref, request, open } = await stage();
    const opened = await open(
      draft("added"),
      draft("unchanged", { oldLine: 5, newLine: 7 }),
      draft("removed", { path: "gone.py", oldPath: "gone.py", oldLine: 1 }),
    );
    expect(opened).toMatchObject([
      { path: "b.py", side: "new", line: 4, resolved: false, comments: [{ marker: "added" }] },
      { path: "b.py", side: "new", line: 7, comments: [{ marker: "unchanged" }] },
      { path: "gone.py", side: "old", line: 1, comments: [{ marker: "removed" }] },
    ]);
    expect(opened[0].url).toMatch(
      new RegExp(`^${request.url}.*#\\D+${opened[0].comments[0]?.id}$`),
    );
    expect(await forge.mergeRequests.discussion(ref)).toEqual({ comments: [], threads: opened });
  });

  it("makes a suggestion one click only where the forge can apply it", async () => {
    const { forge, request, open } = await stage();
    const message = { text: "Join", suggestion: "x, y = 1, 2" };
    const range = { ...draft("", { startLine: 4, newLine: 5 }), message };
    const removed = { ...draft("", { path: "gone.py", oldPath: "gone.py", oldLine: 1 }), message };
    await open(range, removed);

    const [onRange, onRemoved] = await request.threads();
    const fence = { gitlab: "suggestion:-1+0", github: "suggestion", gitea: "" }[forge.kind];
    expect(onRange?.comments[0]?.body).toBe(forge.render(message, range.anchor));
    expect(onRange?.comments[0]?.body).toContain(`\`\`\`${fence}\nx, y = 1, 2\n`);
    expect(onRange?.startLine).toBe(forge.capabilities.lineRanges ? 4 : undefined);
    expect(onRemoved?.comments[0]?.body).toContain("```\nx, y = 1, 2\n");
  });

  it("replies, edits and resolves, or says that it cannot", async () => {
    const { forge, ref, request, open, user } = await stage();
    const [thread] = await open(draft("first"));
    for (const stored of await request.threads()) await request.reply("writer", stored, "Why?");
    const reply = await forge.threads.reply(ref, thread, { text: "Because", marker: "reply" });
    await forge.threads.edit(ref, thread.comments[0]?.id ?? "", { text: "Fixed", marker: "fixed" });
    await forge.mergeRequests.react(ref, "eyes", { id: reply.id, inThread: true });

    const { resolveThreads } = forge.capabilities;
    if (resolveThreads) await forge.threads.resolve(ref, thread);
    else await expect(forge.threads.resolve(ref, thread)).rejects.toThrow(ForgeUnsupportedError);

    const comments = [
      { text: "Fixed", marker: "fixed" },
      { text: "Why?", author: user("writer"), own: false },
      { id: reply.id, text: "Because", marker: "reply" },
    ];
    expect((await forge.mergeRequests.discussion(ref)).threads).toMatchObject([
      { id: thread.id, resolved: resolveThreads, comments },
    ]);
  });

  it("keeps apart a resolved finding and its twin on the same line", async () => {
    const { forge, ref, request, open } = await stage();
    const [first] = await open(draft("twin"));
    for (const stored of await request.threads()) await request.resolve("writer", stored);
    const [second] = await open(draft("twin"));
    expect(second.url).not.toBe(first.url);

    const { threads } = await forge.mergeRequests.discussion(ref);
    expect(threads).toHaveLength(forge.capabilities.separateThreads ? 2 : 1);
    const states = threads.flatMap(({ comments, resolved }) =>
      comments.map((comment) => [comment.url, comment.resolved ?? resolved]),
    );
    expect(states).toEqual([
      [first.url, true],
      [second.url, false],
    ]);
  });

  it("says which draft it could not place, and posts the others once", async () => {
    const scene = await stage();
    const { forge, ref, diff, server } = scene;
    if (forge.kind === "gitea") {
      // Gitea takes any line, so here its refusal is played.
      server.traffic.inject({
        when: ({ body }) => body.includes("outside"),
        status: 422,
        times: 2,
      });
    }
    const drafts = [draft("a"), draft("outside", { newLine: 500 }), draft("c", { newLine: 5 })];
    expect(await forge.threads.open(ref, diff, drafts)).toMatchObject([
      { placed: true, thread: { line: 4 } },
      { placed: false, reason: expect.stringMatching(/answered 4\d\d/) },
      { placed: true, thread: { line: 5 } },
    ]);
    expect(await storedNames(scene)).toEqual(["a", "c"]);
  });

  it("places threads on the reviewed commit after a later push, and after a merge", async () => {
    const { forge, ref, diff, request, local, open } = await stage();
    local.commit({ "c.py": "c\n" });
    await request.push();
    const withoutTarget = { ...diff, targetSha: undefined };
    expect(await forge.threads.open(ref, withoutTarget, [draft("a")])).toMatchObject([
      { placed: true },
    ]);
    await request.merge();
    expect(await open(draft("b", { newLine: 5 }))).toMatchObject([{ line: 5 }]);
  });

  it("makes a first review in at most 10 requests and one for each finding", async () => {
    const { forge, ref, server, open } = await stage();
    await forge.users.me();
    await forge.mergeRequests.get(ref);
    await forge.mergeRequests.discussion(ref);
    const summary = await forge.mergeRequests.comment(ref, { text: "Under way" });
    await forge.mergeRequests.get(ref);
    await open(draft("a"));
    await forge.mergeRequests.editComment(ref, summary.id, { text: "Done" });
    const requests = { gitlab: 7, github: 8, gitea: 10 }[forge.kind];
    expect(server.traffic.requests).toHaveLength(requests);
  });
}
