export interface ForgeUser {
  id: string;
  username: string;
  /** As far as the forge tells. Gitea has no bot accounts but the one that runs its Actions. */
  bot: boolean;
}

/** Least first. `admin` can configure the repository: a Maintainer or Owner on GitLab. */
export const ROLES = ["none", "read", "write", "admin"] as const;
export type Role = (typeof ROLES)[number];

export type Access =
  | { role: Role }
  /** The token cannot tell. `missingRight` completes "The token needs …". */
  | { role: "unknown"; missingRight: string };

/** What the token cannot tell grants nothing. */
export function hasRole(access: Access, least: Role): boolean {
  return access.role !== "unknown" && ROLES.indexOf(access.role) >= ROLES.indexOf(least);
}

export interface Users {
  /** The token's own user, also for job and App tokens. Asked once, then remembered. */
  me(): Promise<ForgeUser>;
  /** An unknown author (`null`) has the role `none`; so has a GitLab Guest or non-member. */
  access(repo: string, user: ForgeUser | null): Promise<Access>;
  /** What `access` takes. It completes "The token needs …". */
  readonly neededRight: string;
}
