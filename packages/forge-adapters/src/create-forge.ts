import {
  FORGE_KINDS,
  type Forge,
  type ForgeKind,
  InputError,
  MissingCredentialError,
} from "@muster/core-domain";
import type { Connection } from "./common/context.ts";
import { createGitea } from "./gitea/index.ts";
import { appTokens, type GitHubApp } from "./github/app.ts";
import { createGitHub } from "./github/index.ts";
import { createGitLab } from "./gitlab/index.ts";
import type { Fetch } from "./http/transport.ts";
import { normaliseUrl } from "./urls.ts";

export type ForgeOptions = {
  /** The web address, with any sub-path: `https://github.com`, `https://example.com/gitlab`. */
  url: string;
  fetch?: Fetch;
  /** Replaces secrets in all that is posted, and in errors. The token is always replaced. */
  mask?: (text: string) => string;
  /** Ends requests and waits, which then reject with its reason. */
  signal?: AbortSignal;
} & ({ kind: ForgeKind; token: string } | { kind: "github"; app: GitHubApp });

const ADAPTERS: Record<ForgeKind, (connection: Connection) => Forge> = {
  gitlab: createGitLab,
  github: createGitHub,
  gitea: createGitea,
};

/** Makes no request. @throws InputError or MissingCredentialError for options that cannot work. */
export function createForge(options: ForgeOptions): Forge {
  const { kind, fetch, signal } = options;
  if (!FORGE_KINDS.includes(kind)) {
    throw new InputError(`"${kind}" is not a kind of forge. Use ${FORGE_KINDS.join(", ")}.`);
  }
  const base = { url: normaliseUrl(options.url, "forge"), fetch, signal, mask };
  let current = "app" in options ? undefined : checkToken(options.token);
  const renew = "app" in options ? appTokens(options.app, base) : undefined;

  function mask(text: string): string {
    const withoutToken = current ? text.replaceAll(current, "***") : text;
    return options.mask?.(withoutToken) ?? withoutToken;
  }

  async function token(): Promise<string> {
    current = (await renew?.()) ?? current ?? "";
    return current;
  }

  return ADAPTERS[kind]({ ...base, token });
}

function checkToken(given: string | undefined): string {
  const token = given?.trim();
  if (!token) throw new MissingCredentialError("The forge token is empty.");
  if (/[\r\n]/.test(token)) {
    throw new InputError("The forge token has a line break inside. Paste it again as one line.");
  }
  if (!/^[!-~]+$/.test(token)) {
    throw new InputError("The forge token holds a space or a character that is not ASCII.");
  }
  return token;
}
