import { type Access, type ForgeUser, type Group, hasRole, ifMissing } from "@muster/core-domain";
import { type ForgeRow, listForgeAccounts, type UserRow } from "@muster/store";
import type { Context } from "../context.ts";
import { forgeFor, requireForge } from "../repos/forge-client.ts";
import { forgeUserOf, withoutNames } from "./forge-roles.ts";

/** Whoever came in as a member of an admitted group is a user for only as long as that lasts. */
export async function isWelcome(context: Context, user: UserRow): Promise<boolean> {
  if (!user.admitted) return true;
  for (const account of await listForgeAccounts(context.store.db, user.id)) {
    const forge = await requireForge(context, account.forgeId);
    if (await isAdmitted(context, forge, forgeUserOf(account))) return true;
  }
  return false;
}

export async function isAdmitted(
  context: Context,
  forge: ForgeRow,
  person: ForgeUser,
): Promise<boolean> {
  async function accessTo({ id, path }: Group): Promise<Access> {
    const { groups } = await forgeFor(context, forge.id);
    // Another group may have taken the path.
    const isSame = (await groups.get(path).catch(ifMissing))?.id === id;
    return isSame ? groups.access(path, person) : { role: "none" };
  }

  for (const group of forge.admittedGroups) {
    const access = context.forges.roles([forge.id, group, person], () => accessTo(group));
    if (hasRole(await access.catch(withoutNames), "read")) return true;
  }
  return false;
}
