import { randomUUID } from "node:crypto";
import * as store from "@muster/store";
import * as z from "zod";
import { anyUser } from "../access/requirement.ts";
import { newSecret } from "../access/secrets.ts";
import { audit } from "../audit/audit.ts";
import { byId, nameInput } from "../input.ts";
import { pageInput, pageOf } from "../paging.ts";
import { useCase } from "../use-case.ts";
import { daysFromNow } from "./links.ts";

const tokenOutput = z.object({
  id: z.string(),
  name: z.string(),
  expiresAt: z.date().nullable(),
  createdAt: z.date(),
});

export const createToken = useCase({
  name: "tokens.create",
  summary: "Make an API token, which is shown only this once",
  input: z.strictObject({ name: nameInput, expiresInDays: z.int().min(1).max(3650).optional() }),
  output: tokenOutput.extend({ token: z.string() }),
  needs: anyUser,
  async run({ name, expiresInDays }, context, actor) {
    const { secret, hash } = newSecret("muster_");
    const expiresAt = expiresInDays ? daysFromNow(expiresInDays) : null;
    const row = {
      id: randomUUID(),
      userId: actor.id,
      name,
      hash,
      expiresAt,
      createdAt: new Date(),
    };
    await context.store.db.transaction(async (tx) => {
      await store.insertApiToken(tx, row);
      await audit(tx, actor, "tokens.create", row.id, { name });
    });
    return { ...row, token: secret };
  },
});

export const listTokens = useCase({
  name: "tokens.list",
  summary: "List your API tokens",
  input: pageInput,
  output: pageOf(tokenOutput),
  needs: anyUser,
  run: (page, context, actor) => store.listApiTokens(context.store.db, actor.id, page),
});

export const revokeToken = useCase({
  name: "tokens.revoke",
  summary: "Revoke one of your API tokens",
  input: byId,
  output: z.void(),
  needs: async ({ id }, context) => ({
    ownerId: (await store.findApiToken(context.store.db, id))?.userId ?? "",
  }),
  run: ({ id }, context, actor) =>
    context.store.db.transaction(async (tx) => {
      await store.deleteApiToken(tx, id);
      await audit(tx, actor, "tokens.revoke", id);
    }),
});
