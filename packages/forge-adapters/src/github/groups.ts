import type { Groups, Role } from "@muster/core-domain";
import { z } from "zod";
import { createAccess } from "../common/access.ts";
import type { Context } from "../common/context.ts";
import { idSchema, wordOf } from "../common/schema.ts";
import { authorSchema } from "../github-style/schema.ts";
import { segment } from "../http/paths.ts";

const organizationSchema = z
  .object({ id: idSchema, login: z.string() })
  .transform(({ id, login }) => ({ id, path: login }));

const membershipSchema = z.object({
  state: z.string(),
  role: wordOf<Role>({ admin: "admin", member: "read" }, "none"),
  user: authorSchema,
});

export function createGroups({ client }: Context): Groups {
  return {
    get: async (group) => client.get(`/orgs/${segment(group)}`, organizationSchema),
    ...createAccess(
      "read access to the organisation's members",
      async (group, { id, username }) => {
        const path = `/orgs/${segment(group)}/memberships/${segment(username)}`;
        const { state, role, user } = await client.get(path, membershipSchema);
        return state === "active" && user?.id === id ? role : "none";
      },
    ),
  };
}
