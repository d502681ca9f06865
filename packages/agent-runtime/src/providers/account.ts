import { type ModelSettings, PROVIDERS, type Provider } from "./settings.ts";

/** A key and where it is used. With an account, no model variable of the environment is read. */
export interface Account {
  protocol: "anthropic" | "openai";
  /** Empty for a server that needs none. */
  key: string;
  /** Default: the vendor's own. */
  baseUrl?: string | null;
  /** An id as the endpoint knows it. Default: the vendor's default model. */
  model?: string | null;
  fetch?: typeof fetch;
}

type Place = Pick<Account, "protocol" | "baseUrl" | "model">;

/** The account's model: its `id` at the endpoint, and its `name`, as in "anthropic/ID". */
export function modelOf(place: Place): { id: string; name: string } {
  const provider = providerOf(place);
  const id = place.model ?? PROVIDERS[provider].model.slice(provider.length + 1);
  return { id, name: `${provider}/${id}` };
}

export function settingsOf(account: Account): ModelSettings {
  const provider = providerOf(account);
  return {
    provider,
    modelId: modelOf(account).id,
    key: account.key,
    baseUrl: (account.baseUrl ?? PROVIDERS[provider].url).replace(/\/$/, ""),
    allowRetention: false,
    fetch: account.fetch,
  };
}

/** OpenRouter speaks chat completions, but has prices, caching and privacy terms of its own. */
function providerOf({ protocol, baseUrl }: Place): Provider {
  const isOpenRouter = baseUrl?.startsWith(PROVIDERS.openrouter.url);
  return protocol === "openai" && isOpenRouter ? "openrouter" : protocol;
}
