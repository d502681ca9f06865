import { describeError, ForgeError } from "@muster/core-domain";
import { type RepoRow, updateRepo } from "@muster/store";
import type { Context } from "../context.ts";
import { installWebhook, uninstallWebhook } from "../events/watch.ts";
import { forgeFor } from "./forge-client.ts";

/** A forge's refusal is recorded on the repository, not thrown: polling covers for the hook. */
export async function tryWebhook(context: Context, repo: RepoRow): Promise<void> {
  const webhookError = await installWebhook(
    context,
    await forgeFor(context, repo.forgeId),
    repo,
  ).then(
    () => null,
    (error: unknown) => {
      if (error instanceof ForgeError) return describeError(error);
      throw error;
    },
  );
  const webhook = webhookError === null ? "installed" : "failed";
  await updateRepo(context.store.db, repo.id, { webhook, webhookError });
}

/** A hook that is left behind does no harm: its deliveries are refused. */
export async function dropWebhook(
  context: Context,
  repo: Pick<RepoRow, "id" | "forgeId" | "path">,
): Promise<void> {
  try {
    await uninstallWebhook(context, await forgeFor(context, repo.forgeId), repo);
  } catch (err) {
    context.log.warn({ err, repoId: repo.id }, "A webhook could not be removed.");
  }
}
