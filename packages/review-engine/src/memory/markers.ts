import { deflateRawSync, inflateRawSync } from "node:zlib";
import { InputError } from "@muster/core-domain";
import * as z from "zod";
import { ledgerSchema, recordSchema } from "./ledger.ts";

const VERSION = "1";
const MAX_INFLATED_BYTES = 16 * 1024 * 1024;

const markerSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("summary"), ledger: ledgerSchema }),
  /** On a further note, for what the summary has no room for. */
  z.object({ type: z.literal("overflow"), records: z.array(recordSchema) }),
  z.object({ type: z.literal("finding"), record: recordSchema }),
  /** On the reply that closes a thread which the token may not resolve. */
  z.object({ type: z.literal("closed"), key: z.string(), state: z.enum(["fixed", "dismissed"]) }),
  z.object({ type: z.literal("failure"), fingerprint: z.string() }),
]);

export type Marker = z.output<typeof markerSchema>;

export function encodeMarker(marker: Marker): string {
  // Parsing puts the keys in one order, so that the same state is the same text and needs no edit.
  const json = JSON.stringify(markerSchema.parse(marker));
  return `review.${VERSION}.${deflateRawSync(json).toString("base64url")}`;
}

/** Undefined for what is not a review's marker, or was damaged by an edit. */
export function decodeMarker(text: string | undefined): Marker | undefined {
  const [kind, version, payload = ""] = text?.split(".") ?? [];
  if (kind !== "review") return undefined;
  // Taking a newer marker for none would post every finding again.
  if (version !== VERSION) {
    throw new InputError("a newer version of Muster has reviewed this merge request; upgrade");
  }
  try {
    const json = inflateRawSync(Buffer.from(payload, "base64url"), {
      maxOutputLength: MAX_INFLATED_BYTES,
    });
    return markerSchema.parse(JSON.parse(json.toString()));
  } catch {
    return undefined;
  }
}
