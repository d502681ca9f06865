import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { MAX_FILE_BYTES } from "../limits.ts";
import { type Git, GitError } from "./git.ts";

interface Blob {
  bytes: Buffer;
  /** False when `bytes` is only the start of an oversized blob. */
  whole: boolean;
}

interface Waiter {
  resolve(blob: Blob): void;
  reject(error: Error): void;
}

const OVERSIZED_SAMPLE_BYTES = 8192;

/** Reads any number of blobs through one `git cat-file`, which answers in the order asked. */
export class BlobReader {
  readonly #git: Git;
  readonly #waiters: Waiter[] = [];
  #child: ChildProcessWithoutNullStreams | undefined;
  #ended: Promise<unknown> | undefined;
  #failure: Error | undefined;
  #header = "";
  #body: { size: number; bytes: Buffer; received: number } | undefined;

  constructor(git: Git) {
    this.#git = git;
  }

  read(id: string): Promise<Blob> {
    return new Promise((resolve, reject) => {
      if (this.#failure) return reject(this.#failure);
      this.#child ??= this.#start();
      this.#waiters.push({ resolve, reject });
      this.#child.stdin.write(`${id}\n`);
    });
  }

  async close(): Promise<void> {
    this.#fail(new GitError("the repository is closed"));
    this.#child?.kill();
    await this.#ended;
  }

  #start(): ChildProcessWithoutNullStreams {
    const child = this.#git.start(["cat-file", "--batch"]);
    child.stdout.on("data", (chunk: Buffer) => {
      let rest = chunk;
      while (rest.length > 0) rest = this.#takeBody(rest) ?? this.#takeHeader(rest);
    });
    child.stderr.resume();
    child.stdin.on("error", (error) => this.#fail(error));
    child.on("error", (error) => this.#fail(error));
    child.on("close", () => this.#fail(new GitError("git cat-file ended early")));
    this.#ended = new Promise((resolve) => child.on("close", resolve));
    return child;
  }

  /** A header is "ID TYPE SIZE" or "ID missing". Returns the bytes that it left. */
  #takeHeader(chunk: Buffer): Buffer {
    const end = chunk.indexOf("\n") + 1 || chunk.length;
    this.#header += chunk.toString("latin1", 0, end);
    if (this.#header.endsWith("\n")) {
      const [id, type, digits] = this.#header.split(" ");
      this.#header = "";
      if (type === "blob") {
        const size = Number(digits);
        const bytes = Buffer.allocUnsafe(size > MAX_FILE_BYTES ? OVERSIZED_SAMPLE_BYTES : size);
        this.#body = { size, bytes, received: 0 };
      } else {
        this.#waiters.shift()?.reject(new GitError(`the repository lacks the object ${id}`));
      }
    }
    return chunk.subarray(end);
  }

  /** A body is SIZE bytes and a newline. */
  #takeBody(chunk: Buffer): Buffer | undefined {
    const body = this.#body;
    if (!body) return undefined;
    const taken = Math.min(chunk.length, body.size + 1 - body.received);
    if (body.received < body.bytes.length) chunk.copy(body.bytes, body.received, 0, taken);
    body.received += taken;
    if (body.received > body.size) {
      this.#body = undefined;
      this.#waiters.shift()?.resolve({ bytes: body.bytes, whole: body.bytes.length === body.size });
    }
    return chunk.subarray(taken);
  }

  #fail(error: Error): void {
    this.#failure ??= error;
    for (const waiter of this.#waiters.splice(0)) waiter.reject(this.#failure);
  }
}
