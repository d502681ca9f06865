import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { devNull } from "node:os";
import { dirname, join } from "node:path";
import { createTempFolder } from "./temp-folder.ts";

/** Contents by path; `null` deletes. */
export type Files = Record<string, string | Uint8Array | null>;

export interface Repo {
  dir: string;
  write(files: Files): void;
  /** Writes `files`, commits the whole working tree and returns the commit's id. */
  commit(files?: Files, message?: string): string;
  /** Returns standard output without its last line break. Throws if git fails. */
  git(...args: string[]): string;
}

/** A repository on the branch `main`, untouched by the machine's git settings. */
export function createRepo(initialFiles?: Files): Repo {
  const dir = createTempFolder();

  function git(...args: string[]): string {
    const output = execFileSync("git", args, {
      cwd: dir,
      env: gitEnvironment(),
      encoding: "utf8",
      stdio: "pipe",
      maxBuffer: Number.POSITIVE_INFINITY,
    });
    return output.replace(/\n$/, "");
  }

  function write(files: Files): void {
    for (const [path, content] of Object.entries(files)) {
      const target = join(dir, path);
      if (content === null) {
        rmSync(target, { recursive: true });
      } else {
        mkdirSync(dirname(target), { recursive: true });
        writeFileSync(target, content);
      }
    }
  }

  function commit(files: Files = {}, message = "Change"): string {
    write(files);
    git("add", "--all");
    git("commit", "--quiet", "--allow-empty", "--message", message);
    return git("rev-parse", "HEAD");
  }

  git("init", "--quiet", "--initial-branch=main");
  if (initialFiles) commit(initialFiles, "Start");
  return { dir, write, commit, git };
}

/** Has no HOME, so git also finds no global ignore or attributes file. */
function gitEnvironment(): NodeJS.ProcessEnv {
  return {
    PATH: process.env.PATH,
    GIT_CONFIG_GLOBAL: devNull,
    GIT_CONFIG_NOSYSTEM: "1",
    GIT_AUTHOR_NAME: "Test",
    GIT_AUTHOR_EMAIL: "test@example.com",
    GIT_COMMITTER_NAME: "Test",
    GIT_COMMITTER_EMAIL: "test@example.com",
  };
}
