import { InputError } from "@muster/core-domain";

/** CI systems pass a variable that nobody set as an empty one. */
export function variable(name: string): string | undefined {
  return process.env[name]?.trim() || undefined;
}

export function oneOf<Word extends string>(
  name: string,
  words: readonly Word[],
): (text: string) => Word {
  return (text) => {
    const word = words.find((candidate) => candidate === text.trim().toLowerCase());
    if (word) return word;
    throw new InputError(`${name} must be one of ${words.join(", ")}, not ${JSON.stringify(text)}`);
  };
}

export function positive(name: string, { whole = true } = {}): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (value > 0 && (whole ? Number.isInteger(value) : Number.isFinite(value))) return value;
    const wanted = whole ? "a whole number, 1 or more" : "a number above 0";
    throw new InputError(`${name} must be ${wanted}, not ${JSON.stringify(text)}`);
  };
}

export function parsedVariable<Value>(
  name: string,
  parserFor: (name: string) => (text: string) => Value,
): Value | undefined {
  const text = variable(name);
  return text === undefined ? undefined : parserFor(name)(text);
}
