import { editItem, mayEdit, setLabel, setState } from "../stand-in/items.ts";
import { fencedLines } from "../stand-in/markdown.ts";
import { addReview, merge } from "../stand-in/merge-requests.ts";
import type { Item, User } from "../stand-in/model.ts";
import { mergeStatus } from "./entities.ts";

const commands = `
  approve assign assign_reviewer award cc clone close confidential copy_metadata create_merge_request
  done draft due duplicate estimate label labels lock merge milestone move react ready reassign
  rebase relabel relate remove_label remove_milestone reopen request_review reviewer run_pipeline
  shrug spend spent submit_review subscribe tableflip target_branch title todo unapprove unassign
  unassign_reviewer unlabel unlock unsubscribe`;

const commandLine = new RegExp(`^/(${commands.trim().split(/\s+/).join("|")})(?:\\s+(.*))?$`, "i");

export interface ParsedText {
  /** What GitLab stores: the text without its command lines. */
  readonly text: string;
  readonly actions: readonly { name: string; argument: string }[];
}

export function parseQuickActions(source: string): ParsedText {
  const normalized = source.replaceAll("\r", "");
  const fenced = fencedLines(normalized);
  const kept: string[] = [];
  const actions: { name: string; argument: string }[] = [];
  for (const [index, line] of normalized.split("\n").entries()) {
    const [, name, argument = ""] = line.match(commandLine) ?? [];
    if (name && !fenced.has(index)) actions.push({ name: name.toLowerCase(), argument });
    else kept.push(line);
  }
  return { text: kept.join("\n").trimEnd(), actions };
}

/** Records every action, whatever the role, and carries out those that a test could see. */
export function runQuickActions({ actions }: ParsedText, item: Item, user: User): void {
  for (const { name, argument } of actions) {
    if (user.isUnderTest) item.repository.site.quickActions.push(`/${name}`);
    if (!mayEdit(user, item)) continue;
    if (name === "close") setState(item, user, "closed");
    if (name === "reopen") setState(item, user, "open");
    if (name === "title") editItem(item, user, { title: argument });
    if (name === "label") setLabel(item, user, argument.replace(/^~|"/g, ""), true);
    if (item.type === "issue") continue;
    if (name === "approve") addReview(item, user, "APPROVED");
    if (name === "merge" && mergeStatus(item) === "mergeable") merge(item, user, "merge");
  }
}
