import type { Dialect } from "../stand-in/model.ts";
import { addUser } from "../stand-in/site.ts";
import { startStandIn } from "../stand-in/start.ts";
import type { StandIn, TestUser } from "../test-forge.ts";
import { createApi } from "./api.ts";
import { GitHubApp } from "./app.ts";
import { delivery } from "./deliveries.ts";

/** Both further identities have the bot's role, and their requests count as the bot's. */
export interface TestGitHub extends StandIn {
  /** A job's `GITHUB_TOKEN`, which `/user` refuses. */
  readonly actions: TestUser;
  readonly app: Pick<GitHubApp, "id" | "installationId" | "privateKey" | "user">;
}

const dialect: Dialect = {
  kind: "github",
  otherBotLogin: "renovate[bot]",
  thumbsUp: "+1",
  refNamespace: "pull",
  mergeRequestPage: "pull",
  issuePage: "issues",
  delivery,
};

/** Laid out as Enterprise Server is: `/api/v3` and `/api/graphql`. */
export async function startGitHub(): Promise<TestGitHub> {
  const { forge, site, serve } = await startStandIn(dialect);
  const actions = addUser(site, { login: "github-actions[bot]", isBot: true, isUnderTest: true });
  const app = new GitHubApp(site);
  serve(createApi(site, app));
  return { ...forge, actions, app };
}
