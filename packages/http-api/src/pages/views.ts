import { MIN_PASSWORD_LENGTH } from "@muster/service";
import { html } from "hono/html";

/** `html` escapes every value that is put into it. */
type Html = ReturnType<typeof html>;

interface ForgeLink {
  id: string;
  url: string;
}

/** `base` is the sub-path that the service is reached under, if any. */
export function signInPage(base: string, forges: ForgeLink[]): Html {
  return page(
    "Sign in",
    html`<form method="post" action="${base}/sign-in">
        <p><label>Email <input name="email" type="email" autocomplete="username" required /></label></p>
        <p><label>Password <input name="password" type="password" autocomplete="current-password" required /></label></p>
        <button>Sign in</button>
      </form>
      ${forges.map(({ id, url }) => html`<p><a href="${base}/oauth/${id}">Sign in with ${url}</a></p>`)}`,
  );
}

export function joinPage(
  base: string,
  token: string,
  link: { rank: string; email: string | null },
): Html {
  return page(
    link.rank === "root" ? "Set up the root user" : "Set up your account",
    html`<form method="post" action="${base}/join">
      <input name="token" type="hidden" value="${token}" />
      <p><label>Name <input name="name" autocomplete="name" required /></label></p>
      <p><label>Email <input name="email" type="email" autocomplete="username" value="${link.email}"
        ${link.email ? "readonly" : "required"} /></label></p>
      <p><label>Password, of ${MIN_PASSWORD_LENGTH} characters or more <input name="password" type="password"
        autocomplete="new-password" minlength="${MIN_PASSWORD_LENGTH}" required /></label></p>
      <button>Save and sign in</button>
    </form>`,
  );
}

export function accountPage(
  base: string,
  me: { name: string; rank: string; accounts: { forgeId: string; username: string }[] },
  forges: ForgeLink[],
): Html {
  function linkForm({ id, url }: ForgeLink): Html {
    const account = me.accounts.find(({ forgeId }) => forgeId === id);
    return html`<form method="post" action="${base}/oauth/${id}">
      <p>${url}: ${account?.username ?? "not linked"} <button>Link an account</button></p>
    </form>`;
  }

  return page(
    "Your account",
    html`<p>Signed in as ${me.name} (${me.rank}).</p>
      <form method="post" action="${base}/account/tokens">
        <p><label>Name of a new API token <input name="name" required /></label> <button>Make it</button></p>
      </form>
      ${forges.map(linkForm)}
      <form method="post" action="${base}/sign-out"><button>Sign out</button></form>`,
  );
}

export function tokenPage(base: string, token: string): Html {
  return page(
    "Your new API token",
    html`<p>Copy it now: it is not shown again.</p>
      <p><code>${token}</code></p>
      <p><a href="${base}/account">Back to your account</a></p>`,
  );
}

export function leavingPage(url: string): Html {
  return page("Link an account", html`<p><a href="${url}">Continue on the forge</a></p>`);
}

export function failurePage(base: string, detail: string): Html {
  return page(
    "That did not work",
    html`<p role="alert">${detail}</p>
      <p>Go back to try again, or <a href="${base}/account">start over</a>.</p>`,
  );
}

function page(title: string, content: Html): Html {
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="color-scheme" content="light dark" />
        <title>${title} · Muster</title>
      </head>
      <body><main><h1>${title}</h1>${content}</main></body>
    </html>`;
}
