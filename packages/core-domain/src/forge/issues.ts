import type { Comment } from "./discussion.ts";
import type { Item, ItemActions, ItemFilter, ItemRef } from "./items.ts";
import type { Message } from "./message.ts";

export interface Issue extends Item {
  state: "open" | "closed";
  /** Usernames. */
  assignees: string[];
}

export interface NewIssue {
  title: string;
  description: Message;
}

export interface IssueChanges extends Partial<NewIssue> {
  state?: Issue["state"];
}

export interface Issues extends ItemActions {
  get(ref: ItemRef): Promise<Issue>;
  list(repo: string, filter?: ItemFilter): Promise<Issue[]>;
  create(repo: string, issue: NewIssue): Promise<Issue>;
  update(ref: ItemRef, changes: IssueChanges): Promise<void>;
  /** Oldest first. */
  comments(ref: ItemRef): Promise<Comment[]>;
}
