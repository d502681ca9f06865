import { createHmac } from "node:crypto";
import { startGitHub } from "@muster/testkit/forges";
import { expect, test } from "vitest";
import { Project, useStage } from "../testing/automation.ts";
import { testAutomation } from "../testing/automation-suite.ts";

const stage = useStage(startGitHub);

testAutomation(stage);

test("a signature counts only at the address of its own repository", async () => {
  const { api } = stage();
  const hooks = [];
  for (const project of [await Project.create(stage()), await Project.create(stage())]) {
    await project.connect();
    hooks.push(await api.root.must(`POST /repos/${project.id}/webhook/secret`));
  }
  const [mine, theirs] = hooks;
  const signature = createHmac("sha256", mine.secret).update("{}").digest("hex");
  const headers = { "x-github-event": "ping", "x-hub-signature-256": `sha256=${signature}` };
  const answers = [];
  for (const url of [
    mine.url,
    theirs.url,
    `${api.url}/webhooks/unknown`,
    `${api.url}/webhooks/%00`,
  ]) {
    const response = await fetch(url, { method: "POST", headers, body: "{}" });
    answers.push([response.status, await response.text()]);
  }

  const refusal = [401, answers[1][1]];
  expect(answers).toEqual([[200, '{"status":"ignored"}'], refusal, refusal, refusal]);
});
