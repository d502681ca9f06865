import { createRepo, type Repo } from "../git-repo.ts";
import type { Role, TestForge, TestMergeRequest, TestRepository } from "./test-forge.ts";

export interface Scene {
  readonly local: Repo;
  readonly repository: TestRepository;
  readonly request: TestMergeRequest;
  readonly base: string;
  readonly head: string;
}

export const fortyLines = Array.from({ length: 40 }, (_, index) => `line ${index + 1}\n`);

/** For this folder's own tests: `a.py` becomes `b.py`, and gains two lines after its third. */
export async function openRename(forge: TestForge, botRole?: Role): Promise<Scene> {
  const local = createRepo({ "a.py": fortyLines.join("") });
  const base = local.git("rev-parse", "HEAD");
  const repository = await forge.createRepository({ from: local.dir, botRole });
  local.git("switch", "--create", "feature");
  const edited = fortyLines.toSpliced(3, 0, "new 1\n", "new 2\n").join("");
  const head = local.commit({ "a.py": null, "b.py": edited });
  const request = await repository.openMergeRequest({ branch: "feature" });
  return { local, repository, request, base, head };
}

/** `route` is a method and a path, such as `GET /user`. */
export function caller(
  root: string,
  token: string,
): (route: string, body?: object) => Promise<{ status: number; headers: Headers; json: unknown }> {
  return async (route, body) => {
    const [method, path] = route.split(" ");
    const response = await fetch(root + path, {
      method,
      headers: { authorization: `Bearer ${token}`, "content-type": "application/json" },
      body: body && JSON.stringify(body),
    });
    const { status, headers } = response;
    const isJson = headers.get("content-type")?.includes("json");
    return { status, headers, json: await (isJson ? response.json() : response.text()) };
  };
}
