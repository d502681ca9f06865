import type { Forge, MergeRequest } from "@muster/core-domain";
import type { Sighting } from "@muster/store";
import type { Repo } from "../repos/find-repo.ts";

/** A merge request as the forge has it now, and as it was last seen. */
export interface Scene {
  forge: Forge;
  repo: Repo;
  mergeRequest: MergeRequest;
  last: Sighting | undefined;
}
