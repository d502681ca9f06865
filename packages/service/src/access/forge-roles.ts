import { type Access, type Forge, ForgeError, type ForgeUser } from "@muster/core-domain";
import {
  type ForgeAccountRow,
  type GroupRow,
  listForgeAccounts,
  type RepoRow,
} from "@muster/store";
import type { Context } from "../context.ts";
import { Refusal } from "../refusal.ts";
import { forgeFor } from "../repos/forge-client.ts";
import { locateGroup, locateRepo } from "../repos/locate.ts";
import { inTime } from "./memo.ts";
import type { Actor, ForgePath } from "./requirement.ts";

/** What one person may do, as the forges see it. */
export interface ForgeRoles {
  isLinkedTo(forgeId: string): boolean;
  onRepo(repo: RepoRow): Promise<Access>;
  onGroup(group: GroupRow): Promise<Access>;
  onPath(target: ForgePath): Promise<Access>;
}

const NO_ACCESS: Access = { role: "none" };

export async function forgeRolesOf(context: Context, actor: Actor): Promise<ForgeRoles> {
  const accounts = await listForgeAccounts(context.store.db, actor.id);

  function accountOn(forgeId: string): ForgeAccountRow | undefined {
    return accounts.find((account) => account.forgeId === forgeId);
  }

  /** Only what has an id is remembered: a path may lead to something else a moment later. */
  async function ask(
    { forgeId, type }: Omit<ForgePath, "path">,
    id: string | undefined,
    locate: (forge: Forge) => Promise<string | undefined>,
  ): Promise<Access> {
    const account = accountOn(forgeId);
    if (!account) return NO_ACCESS;
    const user = forgeUserOf(account);
    async function question(): Promise<Access> {
      const forge = await forgeFor(context, forgeId);
      const path = await locate(forge);
      return path ? judgeOf(forge, type).access(path, user) : NO_ACCESS;
    }
    const answer = id ? context.forges.roles([id, user], question) : inTime(question());
    return answer.catch(withoutNames);
  }

  return {
    isLinkedTo: (forgeId) => accountOn(forgeId) !== undefined,
    onRepo: (repo) =>
      ask({ ...repo, type: "repository" }, repo.id, (forge) =>
        context.forges.paths([repo.id], () => locateRepo(context, forge, repo)),
      ),
    onGroup: (group) =>
      ask({ ...group, type: "group" }, group.id, (forge) =>
        context.forges.paths([group.id], () => locateGroup(context, forge, group)),
      ),
    onPath: (target) => ask(target, undefined, async () => target.path),
  };
}

export function forgeUserOf({ externalId, username }: ForgeAccountRow): ForgeUser {
  return { id: externalId, username, bot: false };
}

export function judgeOf(forge: Forge, type: ForgePath["type"]): Forge["groups" | "users"] {
  return type === "group" ? forge.groups : forge.users;
}

/** A forge's error names the repository, which the caller may have no right to know of. */
export function withoutNames(cause: unknown): never {
  if (!(cause instanceof ForgeError)) throw cause;
  const outcome = cause.status ? `it answered ${cause.status}` : "it gave no usable answer";
  throw new Refusal("upstream", `The forge could not be asked for your rights: ${outcome}.`, {
    cause,
  });
}
