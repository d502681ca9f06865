import { RANKS } from "@muster/core-domain";
import type { Context } from "../context.ts";
import { Refusal } from "../refusal.ts";
import type { Actor, Requirement } from "./requirement.ts";

/** The one function that decides, for every route, tool, stream and page. */
export async function authorize(
  _context: Context,
  actor: Actor,
  requirement: Requirement,
): Promise<void> {
  if ("ownerId" in requirement) {
    if (requirement.ownerId !== actor.id) throw new Refusal("not-found", "There is no such thing.");
    return;
  }
  const rank = "rank" in requirement ? requirement.rank : "root";
  if (RANKS.indexOf(actor.rank) < RANKS.indexOf(rank)) {
    throw new Refusal("forbidden", `This takes the rank ${rank}.`);
  }
}
