import { execFile } from "node:child_process";
import { basename, dirname, resolve } from "node:path";
import { promisify } from "node:util";

export async function git(repo: string, ...args: string[]): Promise<string> {
  const command = ["-C", repo, "-c", "core.quotePath=false", ...args];
  const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: "1" };
  return (await promisify(execFile)("git", command, { env, maxBuffer: Infinity })).stdout;
}

/** Newest first, along first parents. */
export async function recentCommits(repo: string, count: number): Promise<string[]> {
  const list = await git(repo, "rev-list", "--first-parent", `--max-count=${count}`, "HEAD");
  return list.trim().split("\n");
}

/** For a path on the command line of an npm script, which starts in the project's root. */
export function userPath(path: string): string {
  return resolve(process.env.INIT_CWD ?? ".", path);
}

export function repositoryName(repo: string): string {
  return basename(/^(repo|\.git)$/.test(basename(repo)) ? dirname(repo) : repo);
}
