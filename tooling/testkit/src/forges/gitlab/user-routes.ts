import { z } from "zod";
import type { Group, User } from "../stand-in/model.ts";
import { groupAt } from "../stand-in/site.ts";
import * as entity from "./entities.ts";
import {
  type Call,
  flag,
  notFound,
  paging,
  project,
  projectPath,
  type Route,
  route,
} from "./route.ts";

const accessLevels = { read: 20, write: 30, admin: 40, member: 10, owner: 50 };

export const userRoutes: Route[] = [
  route("GET /user", {}, ({ user }) => inFull(user)),

  route("GET /users", { ...paging, username: z.string() }, ({ site, params }) =>
    site.users.filter(({ login }) => login === params.username).map(entity.user),
  ),

  route("GET /users/:user", {}, (call) => inFull(namedUser(call) ?? notFound("User"))),

  route(`GET ${projectPath}/members/all`, paging, (call) =>
    call.site.users.flatMap((user) => member(call, user) ?? []),
  ),

  route(`GET ${projectPath}/members/all/:user`, {}, (call) => {
    return member(call, namedUser(call)) ?? notFound("Member");
  }),

  route("GET /groups/:group", { with_projects: flag.optional() }, (call) => {
    const { id, path } = group(call);
    return { id, full_path: path };
  }),

  route("GET /groups/:group/members/all/:user", {}, (call) => {
    const user = namedUser(call) ?? notFound("Member");
    const standing = group(call).members.get(user) ?? notFound("Member");
    return { ...entity.user(user), access_level: accessLevels[standing] };
  }),
];

function group({ site, path }: Call): Group {
  return groupAt(site, path.group) ?? notFound("Group");
}

function inFull(user: User): object {
  return { ...entity.user(user), bot: user.isBot };
}

function namedUser({ site, path }: Call): User | undefined {
  return site.users.find(({ id }) => String(id) === path.user);
}

function member(call: Call, user: User | undefined): object | undefined {
  const { roles } = project(call);
  const role = user && roles.get(user);
  return user && role && { ...entity.user(user), access_level: accessLevels[role] };
}
