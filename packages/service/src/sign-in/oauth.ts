import { randomUUID } from "node:crypto";
import type { ForgeUser } from "@muster/core-domain";
import * as store from "@muster/store";
import * as z from "zod";
import { isAdmitted, isWelcome } from "../access/admission.ts";
import { actorOf } from "../access/authenticate.ts";
import type { Actor } from "../access/requirement.ts";
import { audit } from "../audit/audit.ts";
import type { Context } from "../context.ts";
import { idInput, parseInput } from "../input.ts";
import { link } from "../people/forge-accounts.ts";
import { emailTaken } from "../people/invitations.ts";
import { Refusal } from "../refusal.ts";
import { forgeFor } from "../repos/forge-client.ts";
import type { Cookies } from "./auth.ts";
import { oauthClientOf } from "./oauth-client.ts";
import { limitAttempts, sessionActor } from "./sessions.ts";

const callbackInput = z.object({ state: z.string(), code: z.string().optional() });

export async function listSignInForges(context: Context): Promise<{ id: string; url: string }[]> {
  return (await store.listOAuthForges(context.store.db)).map(({ id, url }) => ({ id, url }));
}

/** Where to send the browser: to sign in or, given a user, to link their account. */
export async function beginOAuth(
  context: Context,
  forgeId: string,
  linkFor?: Actor,
): Promise<{ url: string; cookies: Cookies }> {
  const client = await oauthClientOf(context, parseInput(idInput, forgeId));
  const flow = await (await context.auth()).beginFlow({ forgeId, linkFor: linkFor?.id });
  return { url: client.authorizationUrl(flow), cookies: flow.cookies };
}

export async function finishOAuth(
  context: Context,
  request: { forgeId: string; query: unknown; headers: Headers; address: string },
): Promise<Cookies> {
  const { forgeId, headers } = request;
  const { state, code } = parseInput(callbackInput, request.query);
  const auth = await context.auth();
  const flow = await auth.resumeFlow(headers, state);
  const actor = flow?.linkFor ? await sessionActor(context, headers) : undefined;
  if (flow?.forgeId !== forgeId || flow.linkFor !== actor?.id) {
    throw new Refusal("forbidden", "This did not begin here, or took too long. Start again.");
  }
  if (!code) throw new Refusal("forbidden", "Access was not granted on the forge.");
  await limitAttempts(context, "address", request.address);

  const client = await oauthClientOf(context, forgeId);
  const person = await client.identify(code, flow.codeVerifier);
  if (actor) {
    await context.store.db.transaction((tx) => link(tx, actor, forgeId, person));
    return flow.cookies;
  }
  const user = await admit(context, client.forge, person);
  return [...flow.cookies, ...(await auth.startSession(user.id))];
}

/** A user is found by the id of their linked account alone, never by a name or an email. */
async function admit(
  context: Context,
  forge: store.ForgeRow,
  person: ForgeUser,
): Promise<store.UserRow> {
  const { db } = context.store;
  const account = await store.findForgeAccount(db, forge.id, person.id);
  if (account) await store.renameForgeAccount(db, account.id, person.username);
  const known = account && (await store.findUser(db, account.userId));
  if (!(await (known ? isWelcome(context, known) : isAdmitted(context, forge, person)))) {
    const { neededRight } = (await forgeFor(context, forge.id)).groups;
    throw new Refusal(
      "forbidden",
      `${person.username} is in no admitted group. Ask an admin for an invitation. ` +
        `To see a group's members, the forge's token needs ${neededRight}.`,
    );
  }
  if (known) return known;
  return db.transaction(async (tx) => {
    // better-auth wants an email. One from a forge could claim somebody else's place.
    const email = `${randomUUID()}@muster.invalid`;
    const user = await store.insertUser(tx, { name: person.username, email, admitted: true });
    if (!user) throw emailTaken();
    await audit(tx, actorOf(user), "users.admit", user.id, { forgeId: forge.id });
    await link(tx, actorOf(user), forge.id, person);
    return user;
  });
}
