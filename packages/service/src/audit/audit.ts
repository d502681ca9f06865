import { type Db, insertAuditEntry } from "@muster/store";
import type { Actor } from "../access/requirement.ts";

/**
 * Records who changed what. Call it in the transaction that makes the change. `action` is the use
 * case's name and `subject` the id of what changed; `details` must hold no secret.
 */
export function audit(
  db: Db,
  actor: Actor,
  action: string,
  subject: string,
  details: Record<string, unknown> = {},
): Promise<void> {
  return insertAuditEntry(db, {
    actorId: actor.id,
    actorName: actor.name,
    action,
    subject,
    details,
  });
}
