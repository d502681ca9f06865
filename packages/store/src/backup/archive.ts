import { createReadStream } from "node:fs";
import { createInterface } from "node:readline";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { describeError, InputError } from "@muster/core-domain";
import * as z from "zod";

/** A backup is gzipped lines of JSON: a header, then the parts, of which the last is the end. */
const part = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("muster-backup"),
    migrations: z.array(z.string()),
    keyIds: z.array(z.string()),
  }),
  /** Each row is in Postgres's own text form, which loses nothing of any type. */
  z.object({ kind: z.literal("rows"), table: z.string(), rows: z.array(z.string()) }),
  z.object({ kind: z.literal("sequence"), name: z.string(), value: z.string() }),
  z.object({
    kind: z.literal("task"),
    task: z.string(),
    payload: z.unknown(),
    maxAttempts: z.number(),
    runAt: z.coerce.date(),
    key: z.string().nullable(),
  }),
  z.object({ kind: z.literal("end") }),
]);
export type Part = z.output<typeof part>;

/** Throws unless the file is whole. */
export async function* readArchive(file: string): AsyncGenerator<Part> {
  const input = pipeline(createReadStream(file), createGunzip(), () => {});
  let last: Part | undefined;
  try {
    for await (const line of createInterface({ input })) {
      last = part.parse(JSON.parse(line));
      yield last;
    }
    if (last?.kind !== "end") throw new Error("it is cut short");
  } catch (cause) {
    const isGarbled = cause instanceof z.ZodError || cause instanceof SyntaxError;
    const reason = isGarbled ? "it holds something else" : describeError(cause);
    throw new InputError(`Cannot read ${file} as a backup: ${reason}. Nothing was restored.`, {
      cause,
    });
  } finally {
    input.destroy();
  }
}
