import { z } from "zod";
import type { Completion, Conversation, Entry, Protocol } from "./conversation.ts";

const content = z.union([
  z.string(),
  z
    .array(z.object({ text: z.string().min(1).optional() }))
    .min(1)
    .transform((parts) => parts.map((part) => part.text).join("\n")),
]);
const toolCall = z.object({
  id: z.string().min(1),
  function: z.object({ name: z.string(), arguments: z.string() }),
});
const message = z.discriminatedUnion("role", [
  z.object({ role: z.enum(["system", "developer"]), content }),
  z.object({ role: z.literal("user"), content }),
  z.object({ role: z.literal("tool"), tool_call_id: z.string(), content }),
  z
    .object({
      role: z.literal("assistant"),
      content: content.nullish(),
      tool_calls: z.array(toolCall).min(1).optional(),
    })
    .refine((said) => said.content || said.tool_calls, "needs content or tool_calls"),
]);
const tool = z.object({
  type: z.literal("function"),
  function: z.object({
    name: z.string().regex(/^[\w-]{1,64}$/),
    description: z.string().default(""),
    parameters: z.looseObject({ type: z.literal("object") }).optional(),
  }),
});
const requestSchema = z.object({
  model: z.string().min(1),
  stream: z.boolean().default(false),
  tools: z.array(tool).min(1).optional(),
  messages: z.array(message).min(1),
});

export const openAi: Protocol = {
  name: "openai",
  read,
  toJson,
  toEventStream,
  toError: (text) => ({ error: { message: text, type: "invalid_request_error" } }),
};

function read(body: unknown): Conversation {
  const { model, stream, tools = [], messages } = requestSchema.parse(body);
  return {
    model,
    stream,
    system: messages
      .filter(({ role }) => role === "system" || role === "developer")
      .map((each) => each.content)
      .join("\n"),
    offeredTools: tools.map(({ function: { name, description, parameters: schema } }) => ({
      name,
      description,
      schema,
    })),
    entries: messages.flatMap(toEntries),
    turn: 1 + messages.filter(({ role }) => role === "assistant").length,
  };
}

function toEntries(said: z.infer<typeof message>): Entry[] {
  switch (said.role) {
    case "user":
      return [{ kind: "user", text: said.content }];
    case "tool":
      return [{ kind: "result", id: said.tool_call_id, text: said.content }];
    case "assistant": {
      const calls = (said.tool_calls ?? []).map(
        ({ id, function: call }): Entry => ({
          kind: "call",
          id,
          text: `${call.name} ${call.arguments}`,
        }),
      );
      return said.content ? [{ kind: "assistant", text: said.content }, ...calls] : calls;
    }
    default:
      return [];
  }
}

function toJson(completion: Completion): unknown {
  const choice = { message: toMessage(completion), finish_reason: finishReason(completion) };
  return envelope(completion, "chat.completion", choice, toUsage(completion));
}

function toEventStream(completion: Completion): string {
  const kind = "chat.completion.chunk";
  const end = { delta: {}, finish_reason: finishReason(completion) };
  const chunks = [
    envelope(completion, kind, { delta: toMessage(completion), finish_reason: null }),
    envelope(completion, kind, end, toUsage(completion)),
  ];
  const data = [...chunks.map((chunk) => JSON.stringify(chunk)), "[DONE]"];
  return data.map((line) => `data: ${line}\n\n`).join("");
}

function envelope({ id, model }: Completion, kind: string, choice: object, usage?: object): object {
  const created = Math.floor(Date.now() / 1000);
  return { id, object: kind, created, model, choices: [{ index: 0, ...choice }], usage };
}

function toMessage({ text, calls }: Completion): object {
  const toolCalls = calls.map(({ id, name, input }, index) => ({
    index,
    id,
    type: "function",
    function: { name, arguments: typeof input === "string" ? input : JSON.stringify(input) },
  }));
  return {
    role: "assistant",
    content: text || null,
    tool_calls: calls.length > 0 ? toolCalls : undefined,
  };
}

function toUsage({ inputTokens, outputTokens }: Completion): object {
  return {
    prompt_tokens: inputTokens,
    completion_tokens: outputTokens,
    total_tokens: inputTokens + outputTokens,
  };
}

function finishReason({ cutOff, calls }: Completion): string {
  if (cutOff) return "length";
  return calls.length > 0 ? "tool_calls" : "stop";
}
