import {
  type Access,
  ForgeNotFoundError,
  ForgePermissionError,
  type ForgeUser,
  type Role,
  type Users,
} from "@muster/core-domain";
import type { Context } from "./context.ts";

/** `missingRight` is what a token needs before the forge lets it call `roleOf`. */
export function createUsers(
  context: Context,
  missingRight: string,
  roleOf: (repo: string, user: ForgeUser) => Promise<Role>,
): Users {
  return {
    me: context.me,
    async access(repo, user): Promise<Access> {
      try {
        return { role: user ? await roleOf(repo, user) : "none" };
      } catch (error) {
        if (error instanceof ForgeNotFoundError) return { role: "none" };
        if (error instanceof ForgePermissionError) return { role: "unknown", missingRight };
        throw error;
      }
    },
  };
}
