import { createHash, randomBytes } from "node:crypto";

/** For a token or a link. With 256 random bits, a quick hash is enough to store it. */
export function newSecret(prefix = ""): { secret: string; hash: string } {
  const secret = prefix + randomBytes(32).toString("base64url");
  return { secret, hash: hashOf(secret) };
}

export function hashOf(secret: string): string {
  return createHash("sha256").update(secret).digest("hex");
}
