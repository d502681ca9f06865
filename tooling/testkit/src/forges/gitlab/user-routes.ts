import { z } from "zod";
import type { User } from "../stand-in/model.ts";
import * as entity from "./entities.ts";
import { type Call, notFound, paging, project, projectPath, type Route, route } from "./route.ts";

const accessLevels = { read: 20, write: 30, admin: 40 };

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
];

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
