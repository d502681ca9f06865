import { paragraphs } from "@muster/core-domain";
import type { FileDiff } from "@muster/git-workspace";
import type { Rules } from "../rules/rules.ts";
import type { Standard } from "../rules/standards.ts";
import { showPath, tagged } from "./tags.ts";

const MAX_DESCRIPTION_LENGTH = 4000;

/** Every shard repeats the overview, so its length must not follow the size of the change. */
const MAX_LISTED_FILES = 60;

/** What all tasks of a review are told, with what changes least at the front, for the cache. */
export function briefing(rules: Rules, description: string, files: readonly FileDiff[]): string {
  const { language } = rules.config;
  const clipped = description.length > MAX_DESCRIPTION_LENGTH ? "\n[the rest is left out]" : "";
  return paragraphs(
    ...rules.standards.filter(({ scope }) => scope === "").map(showStandard),
    language && tagged("team_standard", `Write titles, bodies and summaries in: ${language}`),
    description &&
      tagged("change_description", description.slice(0, MAX_DESCRIPTION_LENGTH) + clipped),
    tagged("change_overview", overview(files)),
  );
}

/** The standards and instructions that hold only for some paths. */
export function localRules(rules: Rules, paths: readonly string[]): string {
  const standards = rules.standards.filter(
    ({ scope }) => scope !== "" && paths.some((path) => path.startsWith(scope)),
  );
  const instructions = rules.instructions.filter(({ matches }) =>
    paths.some((path) => matches(path)),
  );
  return paragraphs(
    ...standards.map(showStandard),
    ...instructions.map(({ glob, texts }) =>
      tagged("team_standard", `For files that match ${glob}:\n${texts.join("\n")}`),
    ),
  );
}

function showStandard({ path, scope, text }: Standard): string {
  const heading = `From ${showPath(path)}${scope && `, for files under ${showPath(scope)}`}:`;
  return tagged(
    "team_standard",
    `${heading}\n${text ?? "[too long to show; read its old version]"}`,
  );
}

function overview(files: readonly FileDiff[]): string {
  const lines = files.slice(0, MAX_LISTED_FILES).map(describeFile);
  const more = files.length - lines.length;
  return [...lines, ...(more > 0 ? [`and ${more} more files`] : [])].join("\n");
}

export function describeFile({ path, oldPath, status }: FileDiff): string {
  return `${showPath(path)} (${status === "renamed" ? `renamed from ${showPath(oldPath)}` : status})`;
}
