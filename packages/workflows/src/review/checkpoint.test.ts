import { fault, functions, startGitLab } from "@muster/testkit/forges";
import { afterAll, afterEach, expect, test, vi } from "vitest";
import { setScene } from "../suite/scene.ts";

const server = await startGitLab();
afterAll(() => server.stop());
afterEach(() => vi.unstubAllEnvs());

function inMemory(onSave = () => {}) {
  return {
    async save(review) {
      this.saved = JSON.parse(JSON.stringify(review));
      onSave();
    },
  };
}

// Two new threads, one to resolve and to edit, and the summary.
test.each([0, 1, 3, 4])(
  "a run that dies %i writes after its checkpoint is finished for free",
  async (writes) => {
    const scene = await setScene(server);
    await scene.review();
    await scene.push({
      "shop.py": functions({ pay: "close(order)", ship: fault("race"), tax: fault("zero") }),
    });

    let left = writes;
    const checkpoint = inMemory(() =>
      server.traffic.inject({
        when: ({ isWrite }) => isWrite && left-- <= 0,
        status: 401,
        times: Infinity,
      }),
    );
    expect((await scene.review({ checkpoint })).status).toBe("unreviewed");
    server.traffic.reset();
    const paid = scene.model.requests.length;

    expect(await scene.review({ checkpoint })).toMatchObject({
      status: "reviewed",
      slugs: ["race", "zero"],
    });
    expect(await scene.threadStates()).toEqual(["leak fixed", "race open", "zero open"]);
    expect((await scene.review({ checkpoint })).writes).toBe(0);
    expect(scene.model.requests).toHaveLength(paid);
  },
);

test("a checkpoint for another head is not used", async () => {
  const scene = await setScene(server);
  const checkpoint = inMemory();
  await scene.review({ checkpoint, dryRun: true });
  await scene.push({ "shop.py": functions({ pay: fault("race") }) });
  expect((await scene.review({ checkpoint })).slugs).toEqual(["race"]);
});
