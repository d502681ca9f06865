import { setTimeout as sleep } from "node:timers/promises";
import { expect, it } from "vitest";
import { checkSignoff } from "../index.ts";
import { LEAK, NO_LEAK, type Stage } from "./scene.ts";

/** Forges keep time in whole seconds. */
function nextSecond(): Promise<void> {
  return sleep(1010 - (Date.now() % 1000));
}

export function signoffTests(stage: Stage): void {
  it("takes a 👍 or an approval from another writer, given since the last push", async () => {
    const scene = await stage();
    const { request, server } = scene;
    const refused = { signed: false, reason: expect.stringContaining("since the last push") };
    await nextSecond();
    await request.thumbsUp("author");
    await request.thumbsUp("reader");
    await request.thumbsUp("bot");
    // Gitea cannot mark an account as a bot.
    if (server.kind !== "gitea") await request.thumbsUp("otherBot");
    expect(await checkSignoff(scene)).toEqual(refused);

    await request.thumbsUp("writer");
    const first = scene.local.git("rev-parse", "HEAD");
    expect(await checkSignoff(scene)).toEqual({ signed: true, by: "walter", head: first });

    await request.approve("writer");
    scene.local.write(NO_LEAK);
    scene.local.git("commit", "--all", "--message=Backdated", "--date=2001-01-01T00:00:00Z");
    const second = await request.push();
    expect(await checkSignoff(scene)).toEqual(refused);

    await nextSecond();
    await request.approve("owner");
    expect(await checkSignoff(scene)).toEqual({ signed: true, by: "olivia", head: second });
    const stale = await checkSignoff({ ...scene, head: first });
    expect(stale).toEqual({ signed: false, reason: "a newer commit has been pushed" });

    // The same commit, pushed anew, needs a new approval.
    await nextSecond();
    await scene.push(LEAK);
    scene.local.git("reset", "--hard", second);
    await request.push({ force: true });
    expect(await checkSignoff(scene)).toEqual(refused);
  });
}
