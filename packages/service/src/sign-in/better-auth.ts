import { AUTH_TABLES } from "@muster/store";
import { type BetterAuthPlugin, generateState, parseState } from "better-auth";
import { drizzleAdapter } from "better-auth/adapters/drizzle";
import { APIError, createAuthEndpoint, isAPIError } from "better-auth/api";
import { setSessionCookie } from "better-auth/cookies";
import { hashPassword } from "better-auth/crypto";
import { betterAuth } from "better-auth/minimal";
import * as z from "zod";
import type { Context } from "../context.ts";
import type { Auth } from "./auth.ts";

const SESSION_SECONDS = 7 * 86_400;

const flowSchema = z.object({ forgeId: z.string(), linkFor: z.string().optional() });

/** What better-auth's own endpoints do only along with things that we do not want. */
const steps = {
  id: "muster",
  endpoints: {
    startSession: createAuthEndpoint(
      { method: "POST", body: z.object({ userId: z.string() }) },
      async (call) => {
        const { internalAdapter } = call.context;
        const user = await internalAdapter.findUserById(call.body.userId);
        if (!user) throw new APIError("UNAUTHORIZED");
        await setSessionCookie(call, {
          user,
          session: await internalAdapter.createSession(user.id),
        });
      },
    ),
    beginFlow: createAuthEndpoint({ method: "POST", body: flowSchema }, (call) =>
      generateState(call, { additionalData: call.body }),
    ),
    resumeFlow: createAuthEndpoint(
      { method: "GET", query: z.object({ state: z.string() }) },
      (call) => parseState(call),
    ),
  },
} satisfies BetterAuthPlugin;

/**
 * None of better-auth's routes is served: only what is called here can happen. So there is no
 * sign-up, no change of a user's own row, and no linking of accounts by email.
 */
export function createAuth({
  store,
  config,
  log,
}: Pick<Context, "store" | "config" | "log">): Auth {
  const { api } = betterAuth({
    baseURL: config.url,
    secret: store.vault.deriveKey("sessions"),
    database: drizzleAdapter(store.db, { provider: "pg", schema: AUTH_TABLES }),
    emailAndPassword: { enabled: true, disableSignUp: true },
    session: { expiresIn: SESSION_SECONDS, disableSessionRefresh: true },
    account: { storeStateStrategy: "cookie" },
    advanced: {
      cookiePrefix: "muster",
      ipAddress: { disableIpTracking: true },
      // The tables leave out what only its other routes use.
      database: { validateSchema: false },
    },
    telemetry: { enabled: false },
    logger: { log: (_level, message) => log.debug(`better-auth: ${message}`) },
    plugins: [steps],
  });

  return {
    hashPassword,
    signIn: (body) => api.signInEmail({ body, returnHeaders: true }).then(cookiesOf, ifRefused),
    startSession: (userId) =>
      api.startSession({ body: { userId }, returnHeaders: true }).then(cookiesOf),
    userIdOf: async (headers) => (await api.getSession({ headers }))?.user.id,
    signOut: (headers) => api.signOut({ headers, returnHeaders: true }).then(cookiesOf),
    async beginFlow(body) {
      const begun = await api.beginFlow({ body, returnHeaders: true });
      return { ...begun.response, cookies: cookiesOf(begun) };
    },
    async resumeFlow(headers, state) {
      const resumed = await api
        .resumeFlow({ headers, query: { state }, returnHeaders: true })
        .catch(ifRefused);
      if (!resumed) return undefined;
      const { response } = resumed;
      return {
        ...flowSchema.parse(response),
        codeVerifier: response.codeVerifier,
        cookies: cookiesOf(resumed),
      };
    },
  };
}

function cookiesOf({ headers }: { headers: Headers }): string[] {
  return headers.getSetCookie();
}

function ifRefused(error: unknown): undefined {
  if (isAPIError(error) && error.statusCode < 500) return undefined;
  throw error;
}
