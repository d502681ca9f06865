import { randomUUID } from "node:crypto";
import { type Db, type InvitationRow, insertInvitation } from "@muster/store";
import { newSecret } from "../access/secrets.ts";
import type { ServiceConfig } from "../context.ts";

const DAY_MS = 86_400_000;

type Grant = Pick<InvitationRow, "rank"> &
  Partial<Pick<InvitationRow, "email" | "userId" | "invitedBy">>;

/** A one-time link to choose a password. For a user who exists it lasts a day, else a week. */
export async function issueLink(
  db: Db,
  config: ServiceConfig,
  { rank, email = null, userId = null, invitedBy = null }: Grant,
): Promise<InvitationRow & { url: string }> {
  const { secret, hash } = newSecret();
  const createdAt = new Date();
  const expiresAt = daysFromNow(userId ? 1 : 7);
  const invitation = {
    id: randomUUID(),
    hash,
    rank,
    email,
    userId,
    invitedBy,
    createdAt,
    expiresAt,
  };
  await insertInvitation(db, invitation);
  return { ...invitation, url: `${config.url}/join?token=${secret}` };
}

export function daysFromNow(days: number): Date {
  return new Date(Date.now() + days * DAY_MS);
}
