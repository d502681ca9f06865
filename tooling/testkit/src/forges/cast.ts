import type { Actor, RepositoryOptions, Role } from "./test-forge.ts";

export const logins: Readonly<Record<Actor, string>> = {
  owner: "olivia",
  writer: "walter",
  author: "alice",
  reader: "rita",
  otherBot: "renovate-bot",
  bot: "muster-bot",
};

export const actors = Object.keys(logins) as Actor[];

export const defaultTitle = "Change things";

export function roleOf(actor: Actor, { botRole = "admin" }: RepositoryOptions): Role {
  if (actor === "bot") return botRole;
  if (actor === "owner") return "admin";
  return actor === "reader" ? "read" : "write";
}
