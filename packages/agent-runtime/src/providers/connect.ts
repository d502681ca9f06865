import type { Effort } from "@muster/core-domain";
import { httpFetch } from "@muster/guardrails";
import type { Endpoint } from "../language-model.ts";
import { preload } from "../preload.ts";
import { loadAnthropic } from "./anthropic.ts";
import { loadOpenAi } from "./openai.ts";
import { loadOpenRouter } from "./openrouter.ts";
import { type Environment, readSettings } from "./settings.ts";

const LOADERS = { anthropic: loadAnthropic, openai: loadOpenAi, openrouter: loadOpenRouter };

/** Checks the settings now, and starts to load the one provider package that they need. */
export function connect(name: string, effort: Effort | undefined, env: Environment): Endpoint {
  const settings = readSettings(name, env);
  const loading = preload(
    LOADERS[settings.provider]({
      ...settings,
      effort,
      maxOutputTokens: effort === "xhigh" || effort === "max" ? 64_000 : 32_000,
      // A redirect would take the code under review to a host that nobody chose.
      fetch: (input, init) => httpFetch(input, { ...init, redirect: "manual" }),
    }),
  );
  const { provider, modelId, key } = settings;
  return { name, provider, modelId, key, generate: async (call) => (await loading)(call) };
}
