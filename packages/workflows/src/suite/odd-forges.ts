import { createForge } from "@muster/forge-adapters";
import type { ApiRequest } from "@muster/testkit/forges";
import { expect, it } from "vitest";
import { NO_LEAK, type Stage } from "./scene.ts";

/** Fields of the forges' answers that a review can do without. */
const DISPENSABLE = new Set([
  ...["title", "description", "labels", "draft", "web_url", "html_url", "url", "type", "bot"],
  ...["created_at", "updated_at", "createdAt", "submitted_at", "merged_at", "dismissed"],
  ...["source_branch", "source_project_id", "target_project_id", "diff_refs", "merge_base"],
  ...["repo", "label", "system", "comments_count", "original_position", "state"],
  ...["editor", "diffSide", "originalLine", "endCursor"],
]);

export function oddForgeTests(stage: Stage): void {
  it("works where all that it can do without is null, or missing", async () => {
    const scene = await stage();
    let nothing: null | undefined = null;
    async function sparing(url: string, init: RequestInit): Promise<Response> {
      const answer = await fetch(url, init);
      // Only by its state is a GitHub or Gitea merge request known to be open.
      const body = JSON.stringify(await answer.json(), (key, value) =>
        DISPENSABLE.has(key) && value !== "open" ? nothing : value,
      );
      return new Response(body, { status: answer.status });
    }
    const { kind, url, token } = scene.server;
    const forge = createForge({ kind, url, token, fetch: sparing });
    expect(await scene.review({ forge })).toMatchObject({ status: "reviewed", slugs: ["leak"] });
    nothing = undefined;
    await scene.request.reply("writer", await scene.threadOf("leak"), "Dismissed: meant");
    expect(await scene.review({ forge })).toMatchObject({ status: "reviewed", slugs: [] });
    expect(await scene.threadStates()).toEqual(["leak dismissed"]);
  });

  it("fetches from the forge's clone URL where the web's address serves no git", async () => {
    const scene = await stage();
    const { kind, url, token } = scene.server;
    const portal = `${url}/portal/web`;
    const forge = createForge({
      ...{ kind, token, url: portal },
      fetch: (asked, init) => fetch(asked.replace(portal, url), init),
    });
    expect(await scene.review({ forge })).toMatchObject({ status: "reviewed", slugs: ["leak"] });
  });

  it("goes on when it can neither look up a role nor resolve a thread", async () => {
    const scene = await stage();
    await scene.review();
    await scene.request.comment("writer", "Dismissed: other, meant");
    await scene.push(NO_LEAK);
    const when = ({ method, path, body }: ApiRequest): boolean =>
      /\/members\/|\/permission$|resolveReviewThread/.test(path + body) ||
      (method === "PUT" && path.includes("/discussions/"));
    scene.server.traffic.inject({ when, status: 405, times: Infinity });
    expect(await scene.review()).toMatchObject({ status: "reviewed", slugs: [] });
    expect(await scene.summary()).toContain("needs an answer from the forge");
    expect((await scene.threadOf("leak")).comments.at(-1)?.body).toContain("Fixed in");
  });
}
