import { randomUUID } from "node:crypto";
import { DEFAULT_SERVICE_LIMITS } from "@muster/core-domain";
import { changeSettings, deleteReviewKey, insertRepo } from "@muster/store";
import { until } from "@muster/testkit";
import { fault, type ReviewScene, setReviewScene, type TestForge } from "@muster/testkit/forges";
import type * as z from "zod";
import type { Actor } from "../access/requirement.ts";
import type { Context } from "../context.ts";
import { getJob, readJobLog, startJob } from "../jobs/jobs.ts";
import type { jobOutput } from "../jobs/view.ts";
import { createProvider } from "../providers/providers.ts";
import { perform } from "../use-case.ts";
import { addTestUser } from "./test-user.ts";

type Job = z.output<typeof jobOutput>;

/** A connected repository with one faulty merge request, and a user whose key is for its model. */
export interface JobScene extends ReviewScene {
  repoId: string;
  key: string;
  providerId: string;
  start(request?: object): Promise<Job>;
  job(id: string): Promise<Job>;
  ended(id: string): Promise<Job>;
  log(id: string): Promise<string[]>;
  /** Makes the model wait with its answers until `open` is called. */
  holdModel(): { asked(): Promise<void>; open(): void };
}

/** Each scene starts from the default settings. It has no webhook, and semgrep has no work in it. */
export function jobScenes(
  context: Context,
  forge: TestForge,
  forgeId: string,
): (user: Actor) => Promise<JobScene> {
  const { db } = context.store;
  return async (user) => {
    await changeSettings(db, { aiEnabled: true, limits: DEFAULT_SERVICE_LIMITS });
    await deleteReviewKey(db);
    const scene = await setReviewScene(forge, { change: { "cart.rs": `${fault("overflow")};\n` } });
    const { repository, request, model } = scene;
    const { path } = repository;
    const repo = await insertRepo(db, { forgeId, path, externalId: String(repository.id) });
    const repoId = repo?.id ?? "";
    const key = `key-${randomUUID()}`;
    const provider = { name: path, kind: "anthropic", secret: key, baseUrl: model.url };
    const { id: providerId } = await perform(createProvider, provider, context, user);
    const root = await addTestUser(context, "root");
    const job = (id: string): Promise<Job> => perform(getJob, { id }, context, root);

    return Object.assign(scene, {
      ...{ repoId, key, providerId, job },
      start: (fields = {}) =>
        perform(
          startJob,
          { kind: "review", repoId, number: request.number, ...fields },
          context,
          user,
        ),
      async ended(id: string) {
        await until("the job to end", async () => (await job(id)).finishedAt !== null);
        return job(id);
      },
      async log(id: string) {
        return (await perform(readJobLog, { id }, context, root)).lines.map(({ text }) => text);
      },
      holdModel() {
        const { script } = scene;
        const before = model.requests.length;
        let open = (): void => {};
        const opened = new Promise<void>((resolve) => {
          open = resolve;
        });
        scene.script = (asked) => opened.then(() => script(asked));
        const asked = (): Promise<void> =>
          until("the model to be asked", async () => model.requests.length > before);
        return { asked, open };
      },
    });
  };
}
