import { type ChildProcess, execFile } from "node:child_process";
import { fileURLToPath } from "node:url";

const CLI = fileURLToPath(new URL("../../dist/muster.js", import.meta.url));

export interface Outcome {
  code: number | null;
  stdout: string;
  stderr: string;
}

interface RunOptions {
  cwd: string;
  env?: Record<string, string>;
  /** `null` leaves standard input open. */
  input?: string | Uint8Array | null;
}

/** Runs the built CLI with no variable but PATH and `env`. */
export function runCli(
  args: readonly string[],
  { cwd, env, input = "" }: RunOptions,
): Promise<Outcome> & { child: ChildProcess } {
  const options = { cwd, env: { PATH: process.env.PATH, ...env } };
  let finish: (outcome: Outcome) => void;
  const outcome = new Promise<Outcome>((resolve) => {
    finish = resolve;
  });
  const child = execFile(process.execPath, [CLI, ...args], options, (_, stdout, stderr) =>
    finish({ code: child.exitCode, stdout, stderr }),
  );
  if (input !== null) child.stdin?.end(input);
  return Object.assign(outcome, { child });
}
