import {
  type Access,
  ForgeNotFoundError,
  ForgePermissionError,
  type ForgeUser,
  type Role,
  type Users,
} from "@muster/core-domain";
import type { Context } from "./context.ts";

type RoleLookup = (path: string, user: ForgeUser) => Promise<Role>;

export function createUsers(context: Context, neededRight: string, roleOf: RoleLookup): Users {
  return { me: context.me, ...createAccess(neededRight, roleOf) };
}

/** `neededRight` is what a token needs before the forge lets it call `roleOf`. */
export function createAccess(neededRight: string, roleOf: RoleLookup): Omit<Users, "me"> {
  return {
    neededRight,
    async access(path, user): Promise<Access> {
      try {
        return { role: user ? await roleOf(path, user) : "none" };
      } catch (error) {
        if (error instanceof ForgeNotFoundError) return { role: "none" };
        if (!(error instanceof ForgePermissionError)) throw error;
        return { role: "unknown", missingRight: neededRight };
      }
    },
  };
}
