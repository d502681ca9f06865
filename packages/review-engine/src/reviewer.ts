import { createNativeAgent, MODEL_KEY_VARIABLES, resolveModel } from "@muster/agent-runtime";
import { type Agent, MissingCredentialError, ModelError } from "@muster/core-domain";
import type { EngineOptions } from "./options.ts";

export interface Reviewer {
  /** Why there is no agent. The scanners still run. */
  agent: Agent | MissingCredentialError | ModelError;
  /** The keys in play, to be masked. */
  secrets: string[];
}

/** Call it early: the provider loads while git works. Only a model's name reads the environment. */
export function engageReviewer({ model, effort, limits }: EngineOptions): Reviewer {
  if (typeof model === "object") {
    return {
      agent: "run" in model ? model : createNativeAgent({ model, effort, limits }),
      secrets: [],
    };
  }
  const { env } = process;
  const secrets = MODEL_KEY_VARIABLES.flatMap((name) => env[name]?.trim() || []);
  try {
    const agent = createNativeAgent({ model: resolveModel(model, env), effort, limits, env });
    return { agent, secrets };
  } catch (error) {
    if (error instanceof MissingCredentialError || error instanceof ModelError) {
      return { agent: error, secrets };
    }
    throw error;
  }
}
