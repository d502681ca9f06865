import type { Rank, Role } from "@muster/core-domain";

/** Someone who has proved who they are. */
export interface Actor {
  id: string;
  name: string;
  rank: Rank;
}

/** What a use case asks of its caller. Only `authorize` decides whether that is met. */
export type Requirement =
  | { rank: Rank }
  /** The caller's role on the forge; `admin` is the repository's owner. */
  | { repoId: string; role: Exclude<Role, "none"> }
  /** It belongs to this user, and nobody else may learn that it exists. */
  | { ownerId: string };
