import { readFileSync } from "node:fs";
import { describeError, InputError } from "@muster/core-domain";
import type { MergeRequestLocation } from "@muster/forge-adapters";
import * as z from "zod";
import { positive, variable } from "./values.ts";

/** A merge request, and the forge that it is on. */
export interface Target extends MergeRequestLocation {
  /** The head that the job was started for. */
  head?: string;
  /** Where the job has the repository, if it checked it out. */
  checkout?: string;
}

/** The merge request that this CI job runs for, if it is such a job. */
export function ciJob(): Target | undefined {
  return gitLabJob() ?? actionsJob();
}

function gitLabJob(): Target | undefined {
  const number = variable("CI_MERGE_REQUEST_IID");
  if (!number) return undefined;
  return {
    kind: "gitlab",
    forgeUrl: required("CI_SERVER_URL"),
    // For a fork, the job's own project is not the one that has the merge request.
    repo: variable("CI_MERGE_REQUEST_PROJECT_PATH") ?? required("CI_PROJECT_PATH"),
    number: positive("CI_MERGE_REQUEST_IID")(number),
    // In a merged-results pipeline, CI_COMMIT_SHA is a merge that GitLab made.
    head: variable("CI_MERGE_REQUEST_SOURCE_BRANCH_SHA") ?? variable("CI_COMMIT_SHA"),
    checkout: variable("CI_PROJECT_DIR") ?? ".",
  };
}

function actionsJob(): Target | undefined {
  const eventPath = variable("GITHUB_EVENT_PATH");
  const mergeRequest = eventPath && mergeRequestOfEvent(eventPath);
  if (!mergeRequest) return undefined;
  return {
    kind: (variable("GITEA_ACTIONS") ?? variable("FORGEJO_ACTIONS")) ? "gitea" : "github",
    forgeUrl: required("GITHUB_SERVER_URL"),
    repo: required("GITHUB_REPOSITORY"),
    number: mergeRequest.number,
    head: mergeRequest.head?.sha,
    checkout: variable("GITHUB_WORKSPACE") ?? ".",
  };
}

function mergeRequestOfEvent(path: string): { number: number; head?: { sha: string } } | undefined {
  const mergeRequest = z.object({
    number: z.number(),
    head: z.object({ sha: z.string() }).optional(),
  });
  try {
    const event = z.object({ pull_request: mergeRequest.nullish() });
    return event.parse(JSON.parse(readFileSync(path, "utf8"))).pull_request ?? undefined;
  } catch (error) {
    throw new InputError(`the event at GITHUB_EVENT_PATH cannot be read: ${describeError(error)}`);
  }
}

function required(name: string): string {
  const value = variable(name);
  if (!value)
    throw new InputError(`this looks like a merge request's CI job, but ${name} is not set`);
  return value;
}
