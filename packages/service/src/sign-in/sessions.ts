import {
  countSignInAttempt,
  deleteExpiredGrants,
  findUser,
  forgetSignInAttempts,
} from "@muster/store";
import * as z from "zod";
import { actorOf } from "../access/authenticate.ts";
import type { Actor } from "../access/requirement.ts";
import type { Context } from "../context.ts";
import { emailInput, parseInput } from "../input.ts";
import { defineTask } from "../queue/task.ts";
import { Refusal } from "../refusal.ts";
import type { Cookies } from "./auth.ts";

const LIMITS = {
  email: { attempts: 10, seconds: 900 },
  /** Short, because behind a proxy everyone shares one address. */
  address: { attempts: 60, seconds: 60 },
};

export const MAX_PASSWORD_LENGTH = 128;

const signInInput = z.object({ email: emailInput, password: z.string().max(MAX_PASSWORD_LENGTH) });

/** `address` must be the socket's, never a header's. */
export async function signIn(context: Context, form: unknown, address: string): Promise<Cookies> {
  const credentials = parseInput(signInInput, form);
  await limitAttempts(context, "address", address);
  await limitAttempts(context, "email", credentials.email);
  const cookies = await (await context.auth()).signIn(credentials);
  if (!cookies) throw new Refusal("unauthenticated", "The email or the password is wrong.");
  await forgetSignInAttempts(context.store.db, `email:${credentials.email}`);
  return cookies;
}

export async function signOut(context: Context, headers: Headers): Promise<Cookies> {
  return (await context.auth()).signOut(headers);
}

/** Who is signed in, going by the session's cookie. */
export async function sessionActor(context: Context, headers: Headers): Promise<Actor | undefined> {
  const id = await (await context.auth()).userIdOf(headers);
  const user = id ? await findUser(context.store.db, id) : undefined;
  return user && actorOf(user);
}

/** Counts in the database, before the check, so that neither processes nor races add up. */
export async function limitAttempts(
  context: Context,
  by: keyof typeof LIMITS,
  who: string,
): Promise<void> {
  const { attempts, seconds } = LIMITS[by];
  const { count, secondsLeft } = await countSignInAttempt(
    context.store.db,
    `${by}:${who}`,
    seconds,
  );
  if (count <= attempts) return;
  throw new Refusal("rate-limited", `Too many attempts. Try again in ${secondsLeft} seconds.`, {
    retryAfterSeconds: secondsLeft,
  });
}

export const pruneGrants = defineTask({
  name: "sign-in.prune",
  payload: z.object({}),
  everyMs: 3_600_000,
  run: (_, context) => deleteExpiredGrants(context.store.db),
});
