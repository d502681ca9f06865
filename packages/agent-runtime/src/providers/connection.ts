import type { Effort } from "@muster/core-domain";
import type { ModelSettings } from "./settings.ts";

/** All that a provider needs to call a model. */
export interface Connection extends ModelSettings {
  effort?: Effort;
  /** Room for reasoning and a long report, where the API wants a figure. */
  maxOutputTokens: number;
  fetch: typeof fetch;
}
