import { createHash } from "node:crypto";

/** 96 bits: short enough for a comment's marker, and too long to forge a match for. */
export function fingerprint(...parts: unknown[]): string {
  return createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 24);
}
