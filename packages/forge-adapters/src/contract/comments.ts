import { expect, it } from "vitest";
import type { Stage } from "./scene.ts";

export function commentContract(stage: Stage): void {
  it("posts what it renders, edits it, and trusts only its own marker", async () => {
    const { forge, ref, request, user } = await stage();
    const message = { text: "Under way", marker: `v1:${"a".repeat(40_000)}` };
    const posted = await forge.mergeRequests.comment(ref, message);
    expect(posted).toMatchObject({ ...message, own: true, author: await forge.users.me() });
    expect(posted.url).toMatch(new RegExp(`^${request.url}#\\D+${posted.id}$`));
    expect(await request.comments()).toMatchObject([{ body: forge.render(message) }]);

    await request.comment("writer", forge.render({ text: "Forged", marker: "v1:x" }));
    await forge.mergeRequests.editComment(ref, posted.id, { text: "Done", marker: "v1:b" });
    const { comments } = await forge.mergeRequests.discussion(ref);
    expect(comments).toMatchObject([
      { id: posted.id, text: "Done", marker: "v1:b", own: true },
      { text: "Forged", own: false, author: user("writer") },
    ]);
    expect(comments[1]).not.toHaveProperty("marker");
  });

  it("fits a long comment to the forge, garbles none of it, and never posts the token", async () => {
    const { forge, ref, server } = await stage();
    const text = `${server.token} ${"語😀é".repeat(forge.capabilities.maxCommentLength / 4)}`;
    const posted = await forge.mergeRequests.comment(ref, { text, marker: "kept" });
    expect(posted.marker).toBe("kept");
    expect(posted.text.replace(/[語😀é]+/u, "…")).toBe("*** …\n\n*(Cut to fit the size limit.)*");
  });

  it("finds its summary as comment 130 of 150, and stops when `page` is ignored", async () => {
    const { forge, ref, request, server } = await stage();
    for (let count = 1; count <= 150; count++) {
      if (count === 130) await forge.mergeRequests.comment(ref, { text: "Summary", marker: "s" });
      else await request.comment("writer", `Comment ${count}`);
    }
    const { comments } = await forge.mergeRequests.discussion(ref);
    expect(comments).toHaveLength(150);
    expect(comments.findIndex(({ marker }) => marker === "s")).toBe(129);

    server.traffic.reset();
    server.traffic.ignorePage(/./);
    const ids = (await forge.mergeRequests.discussion(ref)).comments.map(({ id }) => id);
    expect(new Set(ids).size).toBe(ids.length);
    expect(server.traffic.requests.length).toBeLessThanOrEqual(3);
  });

  it("opens, discusses, lists and closes an issue", async () => {
    const { forge, repo, repository } = await stage();
    const theirs = await repository.openIssue({ title: "Theirs" });
    const issue = await forge.issues.create(repo, {
      title: "Ours",
      description: { text: "Found", marker: "finding:1" },
    });
    const comment = await forge.issues.comment(issue, { text: "More" });
    await forge.issues.editComment(issue, comment.id, { text: "Less" });
    await forge.issues.addLabels(issue, ["bug"]);
    await forge.issues.react(issue, "eyes", { id: comment.id, inThread: false });
    await forge.issues.react(issue, "+1");
    await forge.issues.react(issue, "+1");

    expect(await forge.issues.comments(issue)).toMatchObject([{ text: "Less", own: true }]);
    expect(await forge.issues.reactions(issue)).toMatchObject([{ emoji: "+1" }]);
    expect(await forge.issues.list(repo, { label: "bug" })).toMatchObject([
      { number: issue.number, description: "Found", marker: "finding:1", assignees: [] },
    ]);
    expect(await forge.issues.list(repo, { label: "unknown" })).toEqual([]);
    expect(await forge.issues.list(repo, { updatedSince: new Date(Date.now() + 60_000) })).toEqual(
      [],
    );

    await forge.issues.update(issue, { state: "closed", description: { text: "Fixed" } });
    expect(await forge.issues.get(issue)).toMatchObject({ state: "closed", description: "Fixed" });
    expect(await forge.issues.list(repo)).toMatchObject([
      { number: theirs.number, description: "" },
    ]);
  });
}
