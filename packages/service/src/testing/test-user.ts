import { randomUUID } from "node:crypto";
import type { Rank } from "@muster/core-domain";
import { insertUser } from "@muster/store";
import { actorOf } from "../access/authenticate.ts";
import type { Actor } from "../access/requirement.ts";
import type { Context } from "../context.ts";
import { ensureRoot } from "../people/root.ts";

/** A new user with no password. There is only one root. */
export async function addTestUser({ store }: Context, rank: Rank = "user"): Promise<Actor> {
  const name = `${rank}-${randomUUID().slice(0, 8)}`;
  const user = await insertUser(store.db, { name, email: `${name}@example.com`, rank });
  return actorOf(user ?? (await ensureRoot(store.db)).root);
}
