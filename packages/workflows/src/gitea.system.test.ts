import { startGitea } from "@muster/testkit/forges";
import { expect, it } from "vitest";
import { checkSignoff } from "./index.ts";
import { describeSuite } from "./suite/index.ts";

const { stage } = describeSuite(startGitea);

it("counts no dismissal or approval without admin rights, and names them", async () => {
  const scene = await stage({ botRole: "write" });
  await scene.review();
  await scene.request.reply("writer", await scene.threadOf("leak"), "Dismissed: fine");
  expect((await scene.review()).slugs).toEqual(["leak"]);
  expect(await scene.summary()).toMatch(/does not count: the token needs .*admin/);

  await scene.request.approve("writer");
  const reason = expect.stringMatching(/the token needs .*admin/);
  expect(await checkSignoff(scene)).toEqual({ signed: false, reason });
});
