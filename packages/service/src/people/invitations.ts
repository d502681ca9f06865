import { RANKS } from "@muster/core-domain";
import * as store from "@muster/store";
import * as z from "zod";
import { admins, onlyRoot, rankAbove } from "../access/requirement.ts";
import { audit } from "../audit/audit.ts";
import { byId, emailInput } from "../input.ts";
import { pageInput, pageOf } from "../paging.ts";
import { noSuch, Refusal } from "../refusal.ts";
import { useCase } from "../use-case.ts";
import { issueLink } from "./links.ts";
import { grantableRank, requireUser } from "./users.ts";

const invitationOutput = z.object({
  id: z.string(),
  email: z.string().nullable(),
  rank: z.enum(RANKS),
  userId: z.string().nullable().describe("Set if it gives an existing user a new password"),
  expiresAt: z.date(),
  createdAt: z.date(),
});

const linkOutput = invitationOutput.extend({ url: z.string().describe("Shown only this once") });

export const invite = useCase({
  name: "invitations.create",
  summary: "Make a one-time link for a new user, for you to pass on",
  input: z.strictObject({ email: emailInput, rank: grantableRank.default("user") }),
  output: linkOutput,
  needs: ({ rank }) => rankAbove(rank),
  run: (grant, { store: { db }, config }, actor) =>
    db.transaction(async (tx) => {
      if (await store.isEmailTaken(tx, grant.email)) throw emailTaken();
      const link = await issueLink(tx, config, { ...grant, invitedBy: actor.id });
      await audit(tx, actor, "invitations.create", link.id, grant);
      return link;
    }),
});

/** Root's alone, because whoever holds the link can sign in as that user and spend their keys. */
export const createPasswordLink = useCase({
  name: "users.createPasswordLink",
  summary: "Make a one-time link with which a user chooses a new password",
  input: byId,
  output: linkOutput,
  needs: onlyRoot,
  async run({ id }, context, actor) {
    const { rank } = await requireUser(context, id);
    return context.store.db.transaction(async (tx) => {
      await audit(tx, actor, "users.createPasswordLink", id);
      return issueLink(tx, context.config, { rank, userId: id, invitedBy: actor.id });
    });
  },
});

export const listInvitations = useCase({
  name: "invitations.list",
  summary: "List the one-time links that can still be used",
  input: pageInput,
  output: pageOf(invitationOutput),
  needs: admins,
  run: (page, context) => store.listInvitations(context.store.db, page),
});

export const revokeInvitation = useCase({
  name: "invitations.revoke",
  summary: "Revoke a one-time link",
  input: byId,
  output: z.void(),
  needs: async ({ id }, context) =>
    rankAbove((await store.findInvitation(context.store.db, { id }))?.rank ?? "user"),
  run: ({ id }, context, actor) =>
    context.store.db.transaction(async (tx) => {
      if (!(await store.deleteInvitation(tx, id))) throw noSuch("invitation");
      await audit(tx, actor, "invitations.revoke", id);
    }),
});

export function emailTaken(): Refusal {
  return new Refusal("conflict", "Another user has this email.", { field: "email" });
}
