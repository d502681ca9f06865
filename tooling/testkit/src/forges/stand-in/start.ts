import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { actors, logins } from "../cast.ts";
import { type Handler, listenOnLoopback } from "../loopback.ts";
import type { StandIn } from "../test-forge.ts";
import { TrafficTap } from "../traffic.ts";
import { notesOf } from "./items.ts";
import type { Dialect, Site } from "./model.ts";
import { type Cast, createRepository } from "./people.ts";
import { addUser, createSite, groupAt } from "./site.ts";
import { serveGit } from "./smart-http.ts";

export async function startStandIn(
  dialect: Dialect,
  subPath = "",
): Promise<{ forge: StandIn; site: Site; serve(api: Handler): void }> {
  const server = await listenOnLoopback();
  const url = new URL(subPath, server.origin).href.replace(/\/$/, "");
  const folder = await mkdtemp(join(tmpdir(), `muster-${dialect.kind}-`));
  const site = createSite(url, folder, dialect);
  const cast = castOn(site);

  const traffic = new TrafficTap();
  function serve(api: Handler): void {
    // Whoever is not one of the people is the bot: that takes in an App's own JWT.
    const tapped = traffic.inFrontOf(api, `${url}/api/`, (token) =>
      site.users.every((user) => user.isUnderTest || user.token !== token),
    );
    server.serve(async (request) => (await serveGit(site, request)) ?? tapped(request));
  }

  let repositories = 0;
  const forge: StandIn = {
    kind: dialect.kind,
    url,
    token: cast.bot.token,
    users: cast,
    traffic,
    quickActions: site.quickActions,
    mentions: site.mentions,
    createRepository: ({ path = `acme/project-${++repositories}`, ...options }) =>
      createRepository(site, cast, path, options),
    async addMember(path, actor) {
      const group = groupAt(site, path);
      if (!group) throw new Error(`There is no group ${path}`);
      group.members.set(cast[actor], "member");
    },
    orphanComment({ id }) {
      const notes = site.repositories.flatMap(({ items }) => items).flatMap(notesOf);
      for (const { note } of notes) if (note.id === id) note.author = null;
    },
    async stop() {
      await server.close();
      await rm(folder, { recursive: true, force: true });
    },
  };
  return { forge, site, serve };
}

function castOn(site: Site): Cast {
  const users = actors.map((actor) => {
    const isBot = actor === "otherBot";
    const login = isBot ? site.dialect.otherBotLogin : logins[actor];
    return [actor, addUser(site, { login, isBot, isUnderTest: actor === "bot" })];
  });
  return Object.fromEntries(users);
}
