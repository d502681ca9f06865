import type { GitRemote, InTurn } from "@muster/core-domain";
import { type Git, GitError } from "./git.ts";
import type { Repository } from "./repository.ts";

const NOT_ON_REMOTE =
  /couldn't find remote ref|not our ref|unadvertised object|no such remote ref/i;
const COMMIT_ID = /^[0-9a-f]{40,64}$/;
const FIRST_DEPTH = 50;

/** Brings commits from a remote into a repository, keeping a shallow one as shallow as it can. */
export class Fetcher {
  readonly #repository: Repository;
  readonly #url: string;
  readonly #git: Git;
  readonly #inTurn: InTurn;

  /** The token goes in a header that is set through the environment, for this URL alone. */
  constructor(
    repository: Repository,
    { url, username, token }: GitRemote,
    inTurn: InTurn = (work) => work(),
  ) {
    this.#inTurn = inTurn;
    this.#repository = repository;
    this.#url = url;
    const credentials = Buffer.from(`${username}:${token}`).toString("base64");
    this.#git = repository.git.with({
      settings: [
        // The empty value drops the header that a CI job's own checkout left in the config.
        [`http.${url}.extraHeader`, ""],
        [`http.${url}.extraHeader`, `Authorization: Basic ${credentials}`],
        [`http.${url}.followRedirects`, "false"],
        ["credential.helper", ""],
        ["http.lowSpeedLimit", "1"],
        ["http.lowSpeedTime", "300"],
      ],
    });
  }

  /** `refs` maps the remote's names to ours. False, with nothing fetched, if one is not there. */
  async refs(refs: Readonly<Record<string, string>>): Promise<boolean> {
    return this.#fetch(Object.entries(refs).map(([theirs, ours]) => `+${theirs}:${ours}`));
  }

  /** Whether the commit is here now. */
  async commit(id: string): Promise<boolean> {
    // An id may come from a comment, and git would take other text for a refspec.
    if (!COMMIT_ID.test(id)) return false;
    return (await this.#repository.findCommit(id)) !== undefined || this.#fetch([id]);
  }

  /** Deepens a shallow history until the two commits meet, if they ever do. */
  async mergeBase(a: string, b: string): Promise<string | undefined> {
    for (const deeper of ["--deepen=500", "--unshallow"]) {
      const found = await this.#repository.findMergeBase(a, b);
      if (found || !(await this.#repository.isShallow())) return found;
      await this.#run([deeper], [a, b]);
    }
    return this.#repository.findMergeBase(a, b);
  }

  async #fetch(refspecs: string[]): Promise<boolean> {
    try {
      await this.#run(
        (await this.#repository.isShallow()) ? [`--depth=${FIRST_DEPTH}`] : [],
        refspecs,
      );
      return true;
    } catch (error) {
      if (error instanceof GitError && NOT_ON_REMOTE.test(error.message)) return false;
      throw error;
    }
  }

  async #run(options: string[], refspecs: string[]): Promise<void> {
    const quiet = ["--quiet", "--no-tags", "--no-write-fetch-head", "--no-recurse-submodules"];
    await this.#inTurn(() =>
      this.#git.run(["fetch", ...quiet, ...options, "--", this.#url, ...refspecs]),
    );
  }
}
