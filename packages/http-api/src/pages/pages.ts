import { isIP } from "node:net";
import { getConnInfo } from "@hono/node-server/conninfo";
import * as service from "@muster/service";
import { Hono, type Context as Visit } from "hono";
import { every } from "hono/combine";
import { csrf } from "hono/csrf";
import { secureHeaders } from "hono/secure-headers";
import { describeFailure, limitBody } from "../problem.ts";
import * as views from "./views.ts";

const MAX_FORM_BYTES = 16 * 1024;

/** The few forms that a person needs to get in and make an API token. They run no script. */
export function pages(context: service.Context): Hono {
  const { origin, pathname } = new URL(context.config.url);
  const { proxyHops = 0 } = context.config;
  const base = pathname.replace(/\/$/, "");
  const guard = every(
    secureHeaders({
      contentSecurityPolicy: {
        defaultSrc: ["'none'"],
        baseUri: ["'none'"],
        formAction: ["'self'"],
        frameAncestors: ["'none'"],
      },
      // Keeps a link's token from other sites. With no-referrer, forms would send no Origin.
      referrerPolicy: "same-origin",
      strictTransportSecurity: false,
      xFrameOptions: "DENY",
    }),
    (c, next) => {
      c.header("Cache-Control", "no-store");
      return next();
    },
    csrf({ origin }),
    limitBody(MAX_FORM_BYTES),
  );

  function goTo(c: Visit, path: string, cookies: string[] = []): Response {
    setCookies(c, cookies);
    return c.redirect(base + path, 303);
  }

  function signedIn(
    answer: (c: Visit, actor: service.Actor) => Promise<Response>,
  ): (c: Visit) => Promise<Response> {
    return async (c) => {
      const actor = await service.sessionActor(context, c.req.raw.headers);
      return actor ? answer(c, actor) : goTo(c, "/sign-in");
    };
  }

  return new Hono()
    .get("/", (c) => goTo(c, "/account"))
    .get("/sign-in", guard, async (c) =>
      c.html(views.signInPage(base, await service.listSignInForges(context))),
    )
    .post("/sign-in", guard, async (c) =>
      goTo(c, "/account", await service.signIn(context, await formOf(c), addressOf(c, proxyHops))),
    )
    .post("/sign-out", guard, async (c) =>
      goTo(c, "/sign-in", await service.signOut(context, c.req.raw.headers)),
    )
    .get("/join", guard, async (c) => {
      const token = c.req.query("token") ?? "";
      return c.html(views.joinPage(base, token, await service.openLink(context, token)));
    })
    .post("/join", guard, async (c) => {
      const { token = "", ...form } = await formOf(c);
      return goTo(c, "/account", await service.join(context, token, form));
    })
    .get(
      "/account",
      guard,
      signedIn(async (c, actor) => {
        const me = await service.perform(service.getMe, {}, context, actor);
        return c.html(views.accountPage(base, me, await service.listSignInForges(context)));
      }),
    )
    .post(
      "/account/tokens",
      guard,
      signedIn(async (c, actor) => {
        const { token } = await service.perform(
          service.createToken,
          await formOf(c),
          context,
          actor,
        );
        return c.html(views.tokenPage(base, token), 201);
      }),
    )
    .get("/oauth/:forgeId", guard, async (c) => {
      const { url, cookies } = await service.beginOAuth(context, c.req.param("forgeId"));
      setCookies(c, cookies);
      return c.redirect(url);
    })
    .post(
      "/oauth/:forgeId",
      guard,
      signedIn(async (c, actor) => {
        const { url, cookies } = await service.beginOAuth(
          context,
          c.req.param("forgeId") ?? "",
          actor,
        );
        setCookies(c, cookies);
        // A redirect would count as the form's target, which the policy keeps to this site.
        return c.html(views.leavingPage(url), 200, { Refresh: `0; url=${url}` });
      }),
    )
    .get("/oauth/:forgeId/callback", guard, async (c) => {
      const request = {
        ...c.req.param(),
        query: c.req.query(),
        headers: c.req.raw.headers,
        address: addressOf(c, proxyHops),
      };
      return goTo(c, "/account", await service.finishOAuth(context, request));
    })
    .onError((error, c) => {
      const { status, detail, headers } = describeFailure(context, service.asRefusal(error));
      return c.html(views.failurePage(base, detail), status, headers);
    });
}

/** `csrf` looks only at the types that another site's form can send, so no other is read. */
async function formOf(c: Visit): Promise<Record<string, string>> {
  if (!c.req.header("content-type")?.startsWith("application/x-www-form-urlencoded")) {
    throw new service.Refusal("invalid", "The body must be a URL-encoded form.");
  }
  return Object.fromEntries(new URLSearchParams(await c.req.text()));
}

/** Each proxy appends whom it heard from. What stands before the first one's entry is made up. */
function addressOf(c: Visit, proxyHops: number): string {
  const socket = getConnInfo(c).remote.address ?? "";
  const chain = [...(c.req.header("x-forwarded-for")?.split(",") ?? []), socket];
  const address = chain.at(-1 - proxyHops)?.trim() ?? "";
  return isIP(address) ? address : socket;
}

function setCookies(c: Visit, cookies: string[]): void {
  for (const cookie of cookies) c.header("Set-Cookie", cookie, { append: true });
}
