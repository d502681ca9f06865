import type { EventDetail, ForgeEvent } from "@muster/core-domain";
import { z } from "zod";
import { idSchema, textSchema, wordOf } from "../common/schema.ts";
import { toPush, type WebhookDialect } from "../common/webhooks.ts";
import {
  assigneesSchema,
  authorSchema,
  checkStateSchema,
  labelsSchema,
  repoPath,
  runFields,
  stateOf,
} from "./schema.ts";

type MergeRequestAction = Extract<EventDetail, { type: "merge-request" }>["action"];

export const hookRoutes: Pick<WebhookDialect, "path" | "schema"> = {
  path: (repo) => `${repoPath(repo)}/hooks`,
  schema: z
    .object({ id: idSchema, config: z.object({ url: textSchema }) })
    .transform(({ id, config }) => ({ id, url: config.url })),
};

const envelope = z.object({
  repository: z.object({ full_name: z.string() }),
  sender: authorSchema,
});

const sharedActions = {
  opened: "opened",
  reopened: "reopened",
  closed: "closed",
  labeled: "labeled",
  label_updated: "labeled",
} as const;

const pullEvent = z.object({
  action: wordOf<MergeRequestAction>(
    { ...sharedActions, synchronize: "pushed", synchronized: "pushed", ready_for_review: "ready" },
    "updated",
  ),
  pull_request: z.object({
    number: z.number(),
    draft: z.boolean().default(false),
    merged_at: textSchema,
    head: z.object({ sha: z.string() }),
    labels: labelsSchema,
  }),
});

const issueEvent = z.object({
  action: wordOf({ ...sharedActions, assigned: "assigned", edited: "updated" }, "updated"),
  issue: z.object({ number: z.number(), labels: labelsSchema, assignees: assigneesSchema }),
});

const commentEvent = z.object({
  action: z.string(),
  comment: z.object({ id: idSchema, body: textSchema }),
});
const onIssue = z.object({
  issue: z.object({ number: z.number(), pull_request: z.object({}).nullish() }),
});
const onPull = z.object({ pull_request: z.object({ number: z.number() }) });
const statusEvent = z.object({ sha: z.string(), state: checkStateSchema });
const runEvent = z.object({ workflow_run: runFields.extend({ head_sha: z.string() }) });

export function withEnvelope(payload: unknown, detail?: EventDetail): ForgeEvent | undefined {
  if (!detail) return undefined;
  const { repository, sender } = envelope.parse(payload);
  return { ...detail, repo: repository.full_name, actor: sender };
}

/** Reads the events that GitHub and Gitea name and shape alike. */
export function toDetail(name: string, payload: unknown): EventDetail | undefined {
  switch (name) {
    case "pull_request":
      return toPullDetail(payload);
    case "issues": {
      const { action, issue } = issueEvent.parse(payload);
      return { type: "issue", action, ...issue };
    }
    case "issue_comment":
      return toCommentDetail(payload, false);
    case "push":
      return toPush(payload);
    case "status":
      return { type: "pipeline", ...statusEvent.parse(payload) };
    case "workflow_run": {
      const run = runEvent.parse(payload).workflow_run;
      return { type: "pipeline", sha: run.head_sha, state: stateOf(run) };
    }
    default:
      return undefined;
  }
}

export function toPullDetail(payload: unknown, knownAction?: MergeRequestAction): EventDetail {
  const { action, pull_request: pull } = pullEvent.parse(payload);
  const { number, draft, labels } = pull;
  const merged = action === "closed" && pull.merged_at !== "";
  return {
    type: "merge-request",
    action: knownAction ?? (merged ? "merged" : action),
    headSha: pull.head.sha,
    number,
    draft,
    labels,
  };
}

export function toCommentDetail(payload: unknown, inThread: boolean): EventDetail | undefined {
  const { action, comment } = commentEvent.parse(payload);
  if (action !== "created" && action !== "edited") return undefined;
  const issue = inThread ? undefined : onIssue.parse(payload).issue;
  return {
    type: "comment",
    action,
    subject: {
      type: issue && !issue.pull_request ? "issue" : "merge-request",
      repo: envelope.parse(payload).repository.full_name,
      number: (issue ?? onPull.parse(payload).pull_request).number,
    },
    comment: { id: comment.id, inThread },
    text: comment.body,
  };
}
