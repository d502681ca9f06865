import type { Access, ForgeUser } from "./users.ts";

/** A GitLab group, or an organisation. */
export interface Group {
  id: string;
  path: string;
}

export interface Groups {
  get(group: string): Promise<Group>;
  /** A member has `read`. One who can configure all of its repositories has `admin`. */
  access(group: string, user: ForgeUser): Promise<Access>;
  /** What `access` takes. It completes "The token needs …". */
  readonly neededRight: string;
}
