import { spawnSync } from "node:child_process";
import { gitEnvironment } from "../git-client.ts";

const environment = {
  ...gitEnvironment,
  GIT_AUTHOR_NAME: "Forge",
  GIT_AUTHOR_EMAIL: "forge@example.com",
  GIT_COMMITTER_NAME: "Forge",
  GIT_COMMITTER_EMAIL: "forge@example.com",
};

/** Synchronous throughout, so that each request sees and leaves a consistent forge. */
export class BareRepository {
  readonly folder: string;

  constructor(folder: string) {
    this.folder = folder;
    this.run("init", "--bare", "--template=", "--initial-branch=main");
  }

  run(...args: string[]): string {
    const { status, stdout, stderr } = this.#spawn(args);
    if (status !== 0) throw new Error(`git ${args.join(" ")} failed: ${stderr}`);
    return stdout.replace(/\n$/, "");
  }

  /** For commands that say no by failing. */
  ask(...args: string[]): string | undefined {
    const { status, stdout } = this.#spawn(args);
    return status === 0 ? stdout.trim() : undefined;
  }

  commitOf(revision: string): string | undefined {
    return this.ask("rev-parse", "--verify", "--end-of-options", `${revision}^{commit}`);
  }

  isAncestor(ancestor: string, commit: string): boolean {
    return this.ask("merge-base", "--is-ancestor", ancestor, commit) !== undefined;
  }

  /** Commits by the name that follows `prefix`. Annotated tags are peeled. */
  refs(prefix: string): Map<string, string> {
    const format = "--format=%(refname) %(objectname) %(*objectname)";
    const lines = this.run("for-each-ref", format, prefix).split("\n").filter(Boolean);
    return new Map(
      lines.map((line) => {
        const [name = "", object = "", peeled] = line.split(" ");
        return [name.slice(prefix.length), peeled || object];
      }),
    );
  }

  /** Nothing if the two conflict. */
  mergedTree(target: string, head: string): string | undefined {
    if (this.isAncestor(target, head)) return `${head}^{tree}`;
    return this.ask("merge-tree", "--write-tree", target, head);
  }

  #spawn(args: string[]): { status: number | null; stdout: string; stderr: string } {
    return spawnSync("git", ["-c", "core.quotePath=false", "--git-dir", this.folder, ...args], {
      env: environment,
      encoding: "utf8",
      maxBuffer: Number.POSITIVE_INFINITY,
    });
  }
}
