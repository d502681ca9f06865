import { createCipheriv, createDecipheriv, createHash, hkdfSync, randomBytes } from "node:crypto";
import type { SecretPlace, Vault } from "../database.ts";

const CIPHER = "aes-256-gcm";
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

export interface SecretKeys {
  current: string;
  /** Opens what is not yet sealed with the current key. */
  previous?: string;
}

export interface Keyring extends Vault {
  currentId: string;
  knows(keyId: string): boolean;
  /** The same secret for the same place, under the current key. */
  reseal(sealed: string): string;
}

/** A sealed value is `KEY_ID.BINDING.BOX`. The binding is a digest of its place. */
export function createVault({ current, previous = current }: SecretKeys): Keyring {
  const currentId = keyIdOf(current);
  const sealingKey = derive(current, "sealing");
  const keys = new Map([
    [keyIdOf(previous), derive(previous, "sealing")],
    [currentId, sealingKey],
  ]);

  function encrypt(secret: string, binding: string): string {
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv(CIPHER, sealingKey, nonce).setAAD(Buffer.from(binding));
    const box = Buffer.concat([nonce, cipher.update(secret), cipher.final(), cipher.getAuthTag()]);
    return [currentId, binding, box.toString("base64url")].join(".");
  }

  function decrypt(sealed: string, binding: string): string {
    const [keyId = "", , encoded = ""] = sealed.split(".");
    const key = keys.get(keyId);
    if (!key) throw new Error("A stored secret is sealed with a key that this process lacks.");
    const box = Buffer.from(encoded, "base64url");
    try {
      const decipher = createDecipheriv(CIPHER, key, box.subarray(0, NONCE_BYTES), {
        authTagLength: TAG_BYTES,
      });
      decipher.setAAD(Buffer.from(binding)).setAuthTag(box.subarray(-TAG_BYTES));
      const body = box.subarray(NONCE_BYTES, -TAG_BYTES);
      return Buffer.concat([decipher.update(body), decipher.final()]).toString();
    } catch (cause) {
      throw new Error("A stored secret is damaged, or belongs to another row.", { cause });
    }
  }

  return {
    currentId,
    knows: (keyId) => keys.has(keyId),
    seal: (secret, place) => encrypt(secret, bindingOf(place)),
    open: (sealed, place) => decrypt(sealed, bindingOf(place)),
    deriveKey: (purpose) => derive(current, `for ${purpose}`).toString("base64url"),
    reseal(sealed) {
      const [, binding = ""] = sealed.split(".");
      return encrypt(decrypt(sealed, binding), binding);
    },
  };
}

/** Names a key in public. */
function keyIdOf(key: string): string {
  return derive(key, "id").toString("hex", 0, 6);
}

function derive(key: string, purpose: string): Buffer {
  return Buffer.from(hkdfSync("sha256", key, "muster", purpose, 32));
}

function bindingOf({ table, column, id }: SecretPlace): string {
  return createHash("sha256")
    .update(JSON.stringify([table, column, id]))
    .digest("base64url");
}
