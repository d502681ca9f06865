import { EFFORTS, type Effort } from "../agent.ts";

const UP_TO_HIGH: readonly Effort[] = ["low", "medium", "high"];
const UP_TO_XHIGH: readonly Effort[] = [...UP_TO_HIGH, "xhigh"];

/** The first match wins. */
const LEVELS: readonly (readonly [RegExp, readonly Effort[]])[] = [
  [/^anthropic\/claude-(?:3|haiku-4)/, []],
  [/^anthropic\/claude-[a-z]+-4(?:-[015])?(?:-\d{8})?$/, UP_TO_HIGH],
  [/^anthropic\/claude-[a-z]+-4-6/, [...UP_TO_HIGH, "max"]],
  [/^anthropic\//, EFFORTS],
  [/^openrouter\//, UP_TO_XHIGH],
  [/^openai\/gpt-5\.[23](?!\d)/, UP_TO_XHIGH],
  // Beside tools, chat completions takes no effort from GPT-5.4 on.
  [/^openai\/gpt-(?:[0-46-9]|5\.[4-9])(?!\d)/, []],
];

/** The levels of a model such as "anthropic/claude-opus-4-7". An unknown Claude is taken as new. */
export function effortLevels(model: string): readonly Effort[] {
  return LEVELS.find(([pattern]) => pattern.test(model))?.[1] ?? UP_TO_HIGH;
}

/** The model's highest level that is not above `effort`. Undefined leaves it to the model. */
export function fitEffort(model: string, effort: Effort | undefined): Effort | undefined {
  const ceiling = effort ? EFFORTS.indexOf(effort) : -1;
  return effortLevels(model).findLast((level) => EFFORTS.indexOf(level) <= ceiling);
}
