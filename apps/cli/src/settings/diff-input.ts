import { createReadStream } from "node:fs";
import { addAbortSignal } from "node:stream";
import { describeError, InputError, LimitError } from "@muster/core-domain";
import { decodeText, inMebibytes, MAX_DIFF_BYTES } from "@muster/git-workspace";
import { getStreamAsBuffer, MaxBufferError } from "get-stream";

/** The text of a diff file, or of standard input for "-". */
export async function readDiff(path: string, signal: AbortSignal): Promise<string> {
  try {
    const stream = path === "-" ? process.stdin : createReadStream(path);
    addAbortSignal(signal, stream);
    return decodeText(await getStreamAsBuffer(stream, { maxBuffer: MAX_DIFF_BYTES }));
  } catch (error) {
    signal.throwIfAborted();
    if (error instanceof MaxBufferError) {
      throw new LimitError(`the diff is larger than ${inMebibytes(MAX_DIFF_BYTES)}`);
    }
    throw new InputError(`the diff cannot be read: ${describeError(error)}`);
  }
}
