import { timingSafeEqual } from "node:crypto";
import { findTokenHolder, type UserRow } from "@muster/store";
import type { Context } from "../context.ts";
import { ensureRoot } from "../people/root.ts";
import { Refusal } from "../refusal.ts";
import { isWelcome } from "./admission.ts";
import type { Actor } from "./requirement.ts";
import { hashOf } from "./secrets.ts";

/** Whose API token is in `Authorization`. Cookies count for nothing, so there is no CSRF. */
export async function authenticate(context: Context, headers: Headers): Promise<Actor> {
  const [, token] = /^Bearer +(\S.*)$/i.exec(headers.get("authorization") ?? "") ?? [];
  if (!token) {
    throw new Refusal("unauthenticated", "Send an API token, as Authorization: Bearer TOKEN.");
  }
  const { db } = context.store;
  const { rootToken } = context.config;
  const hash = hashOf(token);
  const isRoot = rootToken && timingSafeEqual(Buffer.from(hash), Buffer.from(hashOf(rootToken)));
  const user = isRoot ? (await ensureRoot(db)).root : await findTokenHolder(db, hash);
  if (!user) throw new Refusal("unauthenticated", "The API token is wrong, expired or revoked.");
  if (await isWelcome(context, user)) return actorOf(user);
  throw new Refusal("unauthenticated", "The API token's user is no longer in an admitted group.");
}

export function actorOf({ id, name, rank }: UserRow): Actor {
  return { id, name, rank };
}
