import type { TestForge } from "@muster/testkit/forges";
import { afterAll, beforeAll, describe } from "vitest";
import { commentContract } from "./comments.ts";
import { faultContract } from "./faults.ts";
import { mergeRequestContract } from "./merge-requests.ts";
import { repositoryContract } from "./repositories.ts";
import { type Scene, type SceneOptions, type Stage, setScene } from "./scene.ts";
import { threadContract } from "./threads.ts";
import { webhookContract } from "./webhooks.ts";

/** The tests that every adapter passes. Gives the running server, for tests of one forge's own. */
export function describeContract<Server extends TestForge>(
  start: () => Promise<Server>,
): { stage: Stage; server: () => Server } {
  let server: Server;
  beforeAll(async () => {
    server = await start();
  }, 60_000);
  afterAll(() => server.stop());

  function stage(options?: SceneOptions): Promise<Scene> {
    return setScene(server, options);
  }
  describe("merge requests", () => mergeRequestContract(stage));
  describe("comments and issues", () => commentContract(stage));
  describe("threads", () => threadContract(stage));
  describe("repositories", () => repositoryContract(stage));
  describe("webhooks", () => webhookContract(stage));
  describe("when the forge fails", () => faultContract(stage));
  return { stage, server: () => server };
}
