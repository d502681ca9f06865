import { jobScenes } from "@muster/service/testing";
import { createTempFolder, runProgram, until } from "@muster/testkit";
import { fault, faultFinder, startGitea, startGitLab } from "@muster/testkit/forges";
import { test } from "vitest";
import { startTestApi } from "../testing/test-api.ts";

/** An api on Postgres, for workers that are processes of their own. */
async function setUp(forge, onTestFinished) {
  const config = { allowedPrivateHosts: ["127.0.0.1"] };
  const api = await startTestApi({ database: "postgres", config });
  onTestFinished(() => Promise.all([api.stop(), forge.stop()]));
  const sceneFor = jobScenes(api.context, forge, await api.addForge(forge));
  async function startWorker() {
    const worker = runProgram(["worker"], {
      DATABASE_URL: api.postgres.url,
      MUSTER_SECRET_KEY: api.secretKey,
      MUSTER_URL: api.url,
      MUSTER_DATA_DIR: createTempFolder(),
      MUSTER_ALLOWED_PRIVATE_HOSTS: "127.0.0.1",
    });
    onTestFinished(() => worker.kill("SIGKILL"));
    await worker.ready();
    return worker;
  }
  return { api, startWorker, setScene: () => sceneFor(api.root) };
}

async function postedOn({ request }) {
  const findings = (await request.threads()).flatMap(({ comments }) => comments);
  return { summaries: (await request.comments()).length, findings: findings.length };
}

test.concurrent("after kill -9, another worker finishes, and posts and pays for nothing twice", async ({
  expect,
  onTestFinished,
}) => {
  const gitea = await startGitea();
  const { api, startWorker, setScene } = await setUp(gitea, onTestFinished);
  const [thinking, posting] = [await setScene(), await setScene()];
  await posting.push({ "till.rs": `${fault("rounding")};\n` });
  await api.root.must("PATCH /settings", { limits: { userJobsAtOnce: 2 } });

  // One job stands still in its second model request, and the other once its threads are stored.
  thinking.script = (asked) =>
    asked.text.includes("<candidate") ? { hang: true } : faultFinder()(asked);
  let kill;
  gitea.traffic.onWrite(({ phase, request: { path } }) => {
    if (kill || phase !== "after" || !path.includes(`${posting.repository.path}/pulls`)) return;
    kill = until("the verification", async () => thinking.model.requests.length === 2).then(() =>
      doomed.kill("SIGKILL"),
    );
    return kill.then(() => "drop");
  });
  const doomed = await startWorker();
  const ids = [];
  for (const scene of [thinking, posting]) {
    ids.push((await scene.start({ providerId: scene.providerId })).id);
  }
  await doomed.exited;
  expect(await thinking.job(ids[0])).toMatchObject({ status: "running", usage: { requests: 1 } });
  expect(await posting.summary()).not.toContain("rounding");

  thinking.script = faultFinder();
  const [, ...jobs] = await Promise.all([startWorker(), ...ids.map(thinking.ended)]);
  expect(jobs).toMatchObject([
    { status: "succeeded", usage: { requests: 3 } },
    { status: "succeeded", usage: { requests: 2 } },
  ]);
  expect(posting.model.requests).toHaveLength(2);
  expect(await postedOn(thinking)).toEqual({ summaries: 1, findings: 1 });
  expect(await postedOn(posting)).toEqual({ summaries: 1, findings: 2 });
  expect(await posting.summary()).toContain("rounding");
});

test.concurrent("a crash of Postgres loses no job, running or queued", async ({
  expect,
  onTestFinished,
}) => {
  const { api, startWorker, setScene } = await setUp(await startGitLab(), onTestFinished);
  const scenes = [await setScene(), await setScene(), await setScene()];
  await Promise.all([startWorker(), startWorker()]);
  const model = scenes[0].holdModel();
  const ids = [];
  for (const scene of scenes) ids.push((await scene.start({ providerId: scene.providerId })).id);
  await model.asked();

  await api.postgres.restart(async () => model.open());
  await until("the api", async () => (await api.root.call("GET /jobs")).status === 200);
  const jobs = [];
  for (const [index, scene] of scenes.entries()) {
    jobs.push(await scene.ended(ids[index]));
    expect(jobs.at(-1)).toMatchObject({ status: "succeeded" });
    expect(await postedOn(scene)).toEqual({ summaries: 1, findings: 1 });
  }
  // One at a time and in order, though two workers were free.
  const times = jobs.flatMap(({ startedAt, finishedAt }) => [+startedAt, +finishedAt]);
  expect(times).toEqual(times.toSorted());
});
