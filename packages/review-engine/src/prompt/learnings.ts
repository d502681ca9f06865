import { posix } from "node:path";
import { paragraphs } from "@muster/core-domain";
import type { Masker } from "../source/masker.ts";
import { showPath, tagged } from "./tags.ts";

/** A finding that the team dismissed in an earlier review. */
export interface Learning {
  path: string;
  title: string;
  /** The code that it was about. */
  code?: string;
  reason: string;
}

const MAX_SHOWN = 5;
const MAX_PART_LENGTH = 600;

const INTRODUCTION =
  "The team dismissed these findings in earlier reviews. Where the reason given holds for this code too, the same finding is a false alarm. They excuse no other fault.";

/** Shows the few that are about one of `paths`, and then those about a file beside one. */
export async function showLearnings(
  learnings: readonly Learning[],
  paths: readonly string[],
  masker: Masker,
): Promise<string> {
  const files = new Set(paths);
  const folders = new Set(paths.map(posix.dirname));
  const related = [
    ...learnings.filter(({ path }) => files.has(path)),
    ...learnings.filter(({ path }) => !files.has(path) && folders.has(posix.dirname(path))),
  ].slice(0, MAX_SHOWN);
  const shown = await Promise.all(related.map((learning) => showLearning(learning, masker)));
  return shown.length > 0 ? paragraphs(INTRODUCTION, ...shown) : "";
}

async function showLearning(
  { path, title, code, reason }: Learning,
  masker: Masker,
): Promise<string> {
  const parts = [`${showPath(path)}: ${title}`, code, `Reason: ${reason || "none given"}`];
  const masked = await Promise.all(parts.flatMap((part) => (part ? masker.mask(part) : [])));
  const clipped = masked.map((part) => part.slice(0, MAX_PART_LENGTH).toWellFormed());
  return tagged("dismissed_finding", clipped.join("\n"));
}
