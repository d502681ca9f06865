import { type Access, type Forge, ForgeAuthError, type ForgeUser } from "@muster/core-domain";
import { createForge, type ForgeOptions } from "@muster/forge-adapters";
import { httpFetch } from "@muster/guardrails";
import { type ForgeRow, findForge, forgeSecretPlace } from "@muster/store";
import { createMemo, inTime, type Memo } from "../access/memo.ts";
import type { Context } from "../context.ts";
import { blaming, invalid } from "../input.ts";
import { noSuch } from "../refusal.ts";

/** What one process remembers of its forges. */
export interface ForgeCache {
  clients: Map<string, { sealedToken: string; forge: Forge }>;
  roles: Memo<Access>;
  paths: Memo<string | undefined>;
}

export function createForgeCache(): ForgeCache {
  return { clients: new Map(), roles: createMemo(), paths: createMemo() };
}

/** A client with the forge's current token. Without a signal it is shared, with what it knows. */
export async function forgeFor(
  context: Context,
  forgeId: string,
  signal?: AbortSignal,
): Promise<Forge> {
  const row = await requireForge(context, forgeId);
  const { sealedToken } = row;
  const shared = context.forges.clients.get(forgeId);
  if (!signal && shared?.sealedToken === sealedToken) return shared.forge;

  const secret = context.store.vault.open(sealedToken, forgeSecretPlace(forgeId, "token"));
  const forge = connectTo(row, secret, signal);
  if (!signal) context.forges.clients.set(forgeId, { sealedToken, forge });
  return forge;
}

export async function requireForge(context: Context, id: string): Promise<ForgeRow> {
  const row = await findForge(context.store.db, id);
  if (!row) throw noSuch("forge");
  return row;
}

/** An admin chose the address, so the rule about private addresses does not apply. */
export function connectTo(
  { kind, url, app }: Pick<ForgeRow, "kind" | "url" | "app">,
  secret: string,
  signal?: AbortSignal,
): Forge {
  const base = { url, fetch: httpFetch, signal };
  const options: ForgeOptions = app
    ? { ...base, kind: "github", app: { ...app, privateKey: secret } }
    : { ...base, kind, token: secret };
  return createForge(options);
}

/** Whose credentials these are. If the forge refuses them, their field is at fault. */
export function whoIs(
  forge: Pick<ForgeRow, "kind" | "url" | "app">,
  secret: string,
): Promise<ForgeUser> {
  const field = forge.app ? "app" : "token";
  return blaming(field, () => inTime(connectTo(forge, secret).users.me())).catch(
    (error: unknown) => {
      throw error instanceof ForgeAuthError ? invalid(field, error.message) : error;
    },
  );
}
