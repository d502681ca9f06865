import type { ForgeUser, Groups, Role, Users } from "@muster/core-domain";
import { z } from "zod";
import { createAccess, createUsers } from "../common/access.ts";
import type { Context } from "../common/context.ts";
import { idSchema, textSchema } from "../common/schema.ts";
import { segment } from "../http/paths.ts";
import { projectPath } from "./schema.ts";

const GUEST = 10;
const REPORTER = 20;
const DEVELOPER = 30;
const MAINTAINER = 40;

const levelSchema = z
  .object({ access_level: z.number(), state: textSchema, membership_state: textSchema })
  .transform(({ access_level, state, membership_state }) =>
    (state || "active") === "active" && membership_state !== "awaiting" ? access_level : 0,
  );

const groupSchema = z
  .object({ id: idSchema, full_path: z.string() })
  .transform(({ id, full_path }) => ({ id, path: full_path }));

export function createProjectMembers(context: Context): Users {
  return createUsers(context, "the Reporter role and the api scope", async (repo, user) => {
    const level = await levelIn(context, projectPath(repo), user);
    if (level < REPORTER) return "none";
    if (level < DEVELOPER) return "read";
    return level < MAINTAINER ? "write" : "admin";
  });
}

export function createGroups(context: Context): Groups {
  return {
    get: async (group) =>
      context.client.get(groupPath(group), groupSchema, { with_projects: false }),
    ...createAccess(
      "membership of the group and the api scope",
      async (group, user): Promise<Role> => {
        const level = await levelIn(context, groupPath(group), user);
        if (level < GUEST) return "none";
        return level < MAINTAINER ? "read" : "admin";
      },
    ),
  };
}

function groupPath(group: string): string {
  return `/groups/${segment(group)}`;
}

function levelIn({ client }: Context, source: string, { id }: ForgeUser): Promise<number> {
  return client.get(`${source}/members/all/${segment(id)}`, levelSchema);
}
