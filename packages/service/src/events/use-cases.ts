import * as z from "zod";
import { audit } from "../audit/audit.ts";
import { byId } from "../input.ts";
import { requireRepo } from "../repos/find-repo.ts";
import { forgeFor } from "../repos/forge-client.ts";
import { located } from "../repos/locate.ts";
import { tryWebhook } from "../repos/webhook.ts";
import { useCase } from "../use-case.ts";
import { renewSecret } from "./watch.ts";

export const renewWebhookSecret = useCase({
  name: "repos.renewWebhookSecret",
  summary: "Give a repository's webhook a new secret, shown only this once, and install it again",
  input: byId,
  output: z.object({
    url: z.string(),
    secret: z.string(),
    webhookError: z.string().nullable().describe("Why the hook has to be made by hand"),
  }),
  needs: ({ id }) => ({ repoId: id, role: "admin" }),
  async run({ id }, context, actor) {
    const repo = await located(context, await requireRepo(context, id));
    const target = await renewSecret(context, await forgeFor(context, repo.forgeId), repo);
    await audit(context.store.db, actor, "repos.renewWebhookSecret", id);
    await tryWebhook(context, repo);
    return { ...target, webhookError: (await requireRepo(context, id)).webhookError };
  },
});
