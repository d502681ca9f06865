import type { Groups } from "@muster/core-domain";
import { z } from "zod";
import { createAccess } from "../common/access.ts";
import type { Context } from "../common/context.ts";
import { idSchema } from "../common/schema.ts";
import { userSchema } from "../github-style/schema.ts";
import { segment } from "../http/paths.ts";

const organizationSchema = z
  .object({ id: idSchema, username: z.string() })
  .transform(({ id, username }) => ({ id, path: username }));

const permissionsSchema = z.object({ is_owner: z.boolean() });

export function createGroups({ client }: Context): Groups {
  const neededRight = "membership of the organisation and the read:organization scope";
  return {
    get: async (group) => client.get(`/orgs/${segment(group)}`, organizationSchema),
    ...createAccess(neededRight, async (group, { id, username }) => {
      const [org, name] = [segment(group), segment(username)];
      const [named, permissions] = await Promise.all([
        client.get(`/users/${name}`, userSchema),
        client.get(`/users/${name}/orgs/${org}/permissions`, permissionsSchema),
      ]);
      if (named.id !== id) return "none";
      if (permissions.is_owner) return "admin";
      // A member whose teams grant nothing has a stranger's permissions. This is 404 for a stranger.
      await client.get(`/orgs/${org}/members/${name}`, z.unknown());
      return "read";
    }),
  };
}
