import { pathToFileURL } from "node:url";
import { createRepo, createTempFolder } from "@muster/testkit";
import { expect, it, onTestFinished } from "vitest";
import { Fetcher } from "./fetcher.ts";
import { Repository } from "./repository.ts";

it("looks past an older merge base that a side branch shows in a shallow history", async () => {
  const origin = createRepo({ "a.txt": "a\n" });
  origin.git("branch", "side");
  const forkPoint = origin.commit({ "theirs.txt": "b\n" });
  origin.git("switch", "--create", "feature");
  const head = origin.commit({ "ours.txt": "c\n" });
  origin.git("switch", "side");
  origin.commit({ "side.txt": "d\n" });
  origin.git("switch", "main");
  for (const name of ["e", "f", "g"]) origin.commit({ [name]: "\n" });
  origin.git("merge", "--no-edit", "side");
  const target = origin.git("rev-parse", "main");

  const [url, dir] = [pathToFileURL(origin.dir).href, createTempFolder()];
  origin.git("clone", "--depth=3", "--no-single-branch", url, dir);
  const repository = await Repository.open(dir);
  onTestFinished(() => repository.close());
  expect(await repository.findMergeBase(target, head)).toBe(origin.git("rev-parse", "side^"));

  const fetcher = new Fetcher(repository, { url, username: "", token: "" });
  expect(await fetcher.mergeBase(target, head)).toBe(forkPoint);
});
