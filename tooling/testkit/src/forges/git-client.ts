import { execFile } from "node:child_process";
import { devNull } from "node:os";
import { promisify } from "node:util";
import type { PushOptions } from "./test-forge.ts";

/** Keeps the machine's git settings and proxies away from the forges. */
export const gitEnvironment = {
  PATH: process.env.PATH,
  GIT_CONFIG_GLOBAL: devNull,
  GIT_CONFIG_NOSYSTEM: "1",
  GIT_TERMINAL_PROMPT: "0",
};

/** Asynchronous, because the server that it talks to runs in this process. */
export async function git(cwd: string, ...args: string[]): Promise<string> {
  const { stdout } = await promisify(execFile)("git", args, { cwd, env: gitEnvironment });
  return stdout.trim();
}

export async function pushEverything(from: string, url: string): Promise<void> {
  await git(from, "push", url, "refs/heads/*:refs/heads/*", "refs/tags/*:refs/tags/*");
}

export interface BranchRoute {
  readonly from: string;
  readonly branch: string;
  readonly url: string;
  readonly remoteBranch: string;
}

export async function pushBranch(route: BranchRoute, { force }: PushOptions = {}): Promise<string> {
  const head = await git(route.from, "rev-parse", `refs/heads/${route.branch}`);
  const refspec = `${force ? "+" : ""}${head}:refs/heads/${route.remoteBranch}`;
  await git(route.from, "push", route.url, refspec);
  return head;
}

/** The commands after which a bare repository can no longer serve what only `ref` held. */
export function pruneCommands(ref?: string): string[][] {
  return [
    ...(ref ? [["update-ref", "-d", ref]] : []),
    ["reflog", "expire", "--expire=now", "--all"],
    ["gc", "--quiet", "--prune=now"],
  ];
}
