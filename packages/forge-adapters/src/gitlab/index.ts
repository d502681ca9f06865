import type { Capabilities, Forge, Role } from "@muster/core-domain";
import { z } from "zod";
import { createUsers } from "../common/access.ts";
import { type Connection, createContext } from "../common/context.ts";
import { textSchema } from "../common/schema.ts";
import { createWebhooks } from "../common/webhooks.ts";
import { segment } from "../http/paths.ts";
import { createIssues } from "./items.ts";
import { createMergeRequests } from "./merge-requests.ts";
import { createPipelines } from "./pipelines.ts";
import { createReleases, createRepositories } from "./repositories.ts";
import { projectPath, userSchema } from "./schema.ts";
import { createThreads } from "./threads.ts";
import { gitlabWebhooks } from "./webhooks.ts";

const capabilities: Capabilities = {
  // GitLab allows a million bytes, and a character takes at most three.
  maxCommentLength: 330_000,
  // The anchored line and 100 above it.
  maxSuggestionLines: 101,
  lineRanges: false,
  resolveThreads: true,
  separateThreads: true,
  retryJobs: true,
  draftReleases: false,
};

const REPORTER = 20;
const DEVELOPER = 30;
const MAINTAINER = 40;

const roleSchema = z
  .object({ access_level: z.number(), state: textSchema, membership_state: textSchema })
  .transform(({ access_level: level, state, membership_state }): Role => {
    if (state !== "active" || membership_state === "awaiting" || level < REPORTER) return "none";
    if (level < DEVELOPER) return "read";
    return level < MAINTAINER ? "write" : "admin";
  });

export function createGitLab(connection: Connection): Forge {
  const context = createContext(connection, {
    apiUrl: `${connection.url}/api/v4`,
    paging: { parameter: "per_page", size: 100 },
    capabilities,
    whoAmI: (client) => client.get("/user", userSchema),
    suggestionFence: (lines) => `suggestion:-${lines - 1}+0`,
  });
  const mergeRequests = createMergeRequests(context);

  return {
    kind: "gitlab",
    url: context.url,
    capabilities,
    render: context.render,
    users: createUsers(context, "the Reporter role and the api scope", (repo, { id }) =>
      context.client.get(`${projectPath(repo)}/members/all/${segment(id)}`, roleSchema),
    ),
    repositories: createRepositories(context),
    mergeRequests,
    threads: createThreads(context, mergeRequests.editComment),
    issues: createIssues(context),
    pipelines: createPipelines(context),
    releases: createReleases(context),
    webhooks: createWebhooks(context, gitlabWebhooks),
  };
}
