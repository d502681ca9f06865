import type { Forge, ItemRef, ReviewResult } from "@muster/core-domain";
import { createForge } from "@muster/forge-adapters";
import { createTempFolder } from "@muster/testkit";
import {
  fault,
  functions,
  type ReviewScene,
  type ReviewSceneOptions,
  setReviewScene,
  type TestForge,
} from "@muster/testkit/forges";
import { onTestFinished, vi } from "vitest";
import { type MergeRequestReviewOptions, reviewMergeRequest } from "../index.ts";

export interface Scene extends ReviewScene {
  forge: Forge;
  ref: ItemRef;
  /** Each run has an empty mirror unless it is given a workspace, as a CI job remembers nothing. */
  review(options?: Partial<MergeRequestReviewOptions>): Promise<Run>;
}

export interface Run extends ReviewResult {
  /** Of the findings, sorted. */
  slugs: string[];
  forgeRequests: number;
  writes: number;
}

/** By default the merge request adds `shop.py`, with the one fault `leak`. */
export type Stage = (options?: Partial<ReviewSceneOptions>) => Promise<Scene>;

export const LEAK = { "shop.py": functions({ pay: fault("leak") }) };
export const NO_LEAK = { "shop.py": functions({ pay: "close(order)" }) };

export async function setScene(
  server: TestForge,
  options: Partial<ReviewSceneOptions> = {},
): Promise<Scene> {
  const scene = await setReviewScene(server, { change: LEAK, ...options });
  onTestFinished(scene.model.close);
  for (const [name, value] of Object.entries(scene.model.env)) vi.stubEnv(name, value);
  const ref = { repo: scene.repository.path, number: scene.request.number };

  function connect(): Forge {
    return createForge({ kind: server.kind, url: server.url, token: server.token });
  }

  async function review(overrides: Partial<MergeRequestReviewOptions> = {}): Promise<Run> {
    const before = server.traffic.requests.length;
    const result = await reviewMergeRequest({
      forge: connect(),
      ref,
      workspace: { cacheDir: createTempFolder() },
      semgrep: false,
      ...overrides,
    });
    const requests = server.traffic.requests.slice(before);
    return {
      ...result,
      slugs: result.findings.map(({ slug }) => slug).sort(),
      forgeRequests: requests.length,
      writes: requests.filter(({ isWrite }) => isWrite).length,
    };
  }
  return Object.assign(scene, { forge: connect(), ref, review });
}

/** `count` lines that say nothing, each unlike the others. */
export function filler(name: string, count: number): string[] {
  return Array.from({ length: count }, (_, index) => `${name}_${index} = ${index}`);
}
