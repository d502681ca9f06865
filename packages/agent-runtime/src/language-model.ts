import type {
  LanguageModelV2,
  LanguageModelV3,
  LanguageModelV3CallOptions,
  LanguageModelV3GenerateResult,
} from "@ai-sdk/provider";
import { InputError } from "@muster/core-domain";

/** Its types need Node 22. For text, reasoning and function tools, it is the same as version 3. */
interface LanguageModelV4 {
  readonly specificationVersion: "v4";
  readonly provider: string;
  readonly modelId: string;
  doGenerate(options: never): PromiseLike<unknown>;
}

/** A model object of the AI SDK 5, 6 or 7. */
export type LanguageModel = LanguageModelV2 | LanguageModelV3 | LanguageModelV4;

export type ModelCall = Pick<LanguageModelV3CallOptions, "prompt" | "tools" | "abortSignal">;
export type Generation = LanguageModelV3GenerateResult;
export type Generate = (call: ModelCall) => PromiseLike<Generation>;

/** A model, ready to be called. */
export interface Endpoint {
  /** As shown to people. */
  name: string;
  provider: string;
  modelId: string;
  /** Known only so that it can be kept out of errors. */
  key?: string;
  generate: Generate;
}

export function endpointOf(model: LanguageModel): Endpoint {
  if (!["v2", "v3", "v4"].includes(model?.specificationVersion)) {
    throw new InputError("The model must be a name, or a language model of the AI SDK 5, 6 or 7");
  }
  const provider = model.provider.replace(/\..*/, "");
  return {
    name: `${provider}/${model.modelId}`,
    provider,
    modelId: model.modelId,
    generate:
      model.specificationVersion === "v2"
        ? (call) => generateWithV2(model, call)
        : (call) => (model as LanguageModelV3).doGenerate(call),
  };
}

/** Version 2 takes the same calls as ours, and differs in how it reports the finish and usage. */
async function generateWithV2(model: LanguageModelV2, call: ModelCall): Promise<Generation> {
  const options = call as Parameters<LanguageModelV2["doGenerate"]>[0];
  const { content, finishReason, usage, providerMetadata } = await model.doGenerate(options);
  const { inputTokens: input = 0, cachedInputTokens: cacheRead = 0, outputTokens } = usage;
  // Anthropic's provider alone leaves cached tokens out of the input.
  const anthropic = providerMetadata?.anthropic;
  const cacheWrite = Number(anthropic?.cacheCreationInputTokens ?? 0);
  const total = anthropic ? input + cacheRead + cacheWrite : input;
  return {
    content: content.filter((part) => part.type !== "tool-result"),
    finishReason: { unified: finishReason === "unknown" ? "other" : finishReason, raw: undefined },
    usage: {
      inputTokens: { total, noCache: undefined, cacheRead, cacheWrite },
      outputTokens: { total: outputTokens, text: undefined, reasoning: undefined },
    },
    warnings: [],
  };
}
