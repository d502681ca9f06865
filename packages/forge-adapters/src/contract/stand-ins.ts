import type { StandIn } from "@muster/testkit/forges";
import { expect, it } from "vitest";
import { draft, type Stage } from "./scene.ts";

/** For the stand-ins, which record what a text set off and can delete a comment's author. */
export function standInContract(stage: Stage, standIn: () => StandIn): void {
  it("runs no quick action and pings nobody, from a comment, a thread or a description", async () => {
    const { forge, ref, repo, request, open } = await stage();
    const message = { text: "/merge\nSee src/merge.py\r/close\n@all\n````\n/close\n````" };
    const comment = await forge.mergeRequests.comment(ref, message);
    await forge.mergeRequests.editComment(ref, comment.id, message);
    await forge.mergeRequests.update(ref, { description: message });
    await forge.issues.create(repo, { title: "For @all", description: message });
    await open({ ...draft(""), message: { ...message, suggestion: "/close" } });

    expect(standIn()).toMatchObject({ quickActions: [], mentions: [] });
    expect(await request.read()).toMatchObject({ state: "open" });
    expect(comment.text.replaceAll("\u200B", "")).toContain(
      "/merge\nSee src/merge.py\n/close\n@all",
    );
  });

  it("reads a comment whose author is gone", async () => {
    const { forge, ref, request } = await stage();
    standIn().orphanComment(await request.comment("writer", "Dismissed: x"));
    const { comments } = await forge.mergeRequests.discussion(ref);
    expect(comments).toMatchObject([{ author: null, own: false, text: "Dismissed: x" }]);
  });
}
