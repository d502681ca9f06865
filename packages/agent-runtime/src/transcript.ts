/// <reference lib="es2024.string" />
import type { LanguageModelV3Message, LanguageModelV3TextPart } from "@ai-sdk/provider";
import type { AgentTask } from "@muster/core-domain";
import type { Generation } from "./language-model.ts";
import { parseArguments, type ToolCall, type ToolResult } from "./tool-calls.ts";

type AssistantPart = Extract<LanguageModelV3Message, { role: "assistant" }>["content"][number];

/** Providers other than Anthropic's ignore this. */
const CACHE_BREAKPOINT = { anthropic: { cacheControl: { type: "ephemeral" } } };

/** The messages of one task, kept in a form that the strictest API accepts. */
export class Transcript {
  readonly #messages: LanguageModelV3Message[];
  #holdsReasoning = false;

  constructor({ instructions, shared, prompt }: AgentTask<unknown>) {
    const cached = textParts(shared).map((part) => ({
      ...part,
      providerOptions: CACHE_BREAKPOINT,
    }));
    this.#messages = [
      { role: "system", content: instructions },
      { role: "user", content: [...cached, ...textParts(prompt)] },
    ];
  }

  get holdsReasoning(): boolean {
    return this.#holdsReasoning;
  }

  /** Adds the answer with its reasoning and signatures, which providers want back unchanged. */
  addAnswer({ content, providerMetadata }: Generation): ToolCall[] {
    const calls: ToolCall[] = [];
    const parts = content.flatMap((part): AssistantPart[] => {
      const providerOptions = part.providerMetadata;
      if (part.type === "text")
        return textParts(part.text).map((text) => ({ ...text, providerOptions }));
      if (part.type === "reasoning")
        return [{ type: "reasoning", text: part.text, providerOptions }];
      if (part.type !== "tool-call") return [];
      const { toolCallId, toolName } = part;
      const input = parseArguments(part.input);
      calls.push({ id: toolCallId, name: toolName, input });
      const isObject = typeof input === "object" && input !== null && !Array.isArray(input);
      return [
        { type: "tool-call", toolCallId, toolName, input: isObject ? input : {}, providerOptions },
      ];
    });
    if (parts.every(({ type }) => type === "reasoning")) {
      this.addLostAnswer();
      return [];
    }
    const openaiCompatible = providerMetadata?.openaiCompatible;
    this.#holdsReasoning ||= Boolean(openaiCompatible) || parts.some((p) => p.type === "reasoning");
    this.#messages.push({
      role: "assistant",
      content: parts,
      providerOptions: openaiCompatible && { openaiCompatible },
    });
    return calls;
  }

  /** Holds the place of an answer that was empty or cut off. */
  addLostAnswer(): void {
    this.#messages.push({ role: "assistant", content: textParts("(no complete answer)") });
  }

  addResults(results: ToolResult[]): void {
    this.#messages.push({
      role: "tool",
      content: results.map(({ call, text, failed }) => ({
        type: "tool-result",
        toolCallId: call.id,
        toolName: call.name,
        output: {
          type: failed ? "error-text" : "text",
          value: textParts(text)[0]?.text ?? "(no output)",
        },
      })),
    });
  }

  addNote(text: string): void {
    this.#messages.push({ role: "user", content: textParts(text) });
  }

  /** With a cache breakpoint on the newest message, so that the next turn reads all this cheaply. */
  toPrompt(): LanguageModelV3Message[] {
    const newest = this.#messages.at(-1);
    return this.#messages.map((message) =>
      message === newest ? { ...message, providerOptions: CACHE_BREAKPOINT } : message,
    );
  }
}

/** APIs refuse blank text, and half a surrogate pair such as clipping leaves behind. */
function textParts(text: string): LanguageModelV3TextPart[] {
  return /\S/.test(text) ? [{ type: "text", text: text.toWellFormed() }] : [];
}
