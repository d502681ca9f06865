import type { Context } from "../context.ts";
import type { Auth } from "./auth.ts";

/** better-auth is large, and only a process that a browser visits needs it. */
export function lazyAuth(parts: Pick<Context, "store" | "config" | "log">): () => Promise<Auth> {
  let auth: Promise<Auth> | undefined;
  return () => {
    auth ??= import("./better-auth.ts").then(({ createAuth }) => createAuth(parts));
    return auth;
  };
}
