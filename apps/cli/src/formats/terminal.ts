/** Control characters, and those that reorder text. */
const UNSAFE = /[^\P{Cc}\n\t]|[\u202A-\u202E\u2066-\u2069]/gu;
const RUNNER_COMMAND = /(?<=^[ \t]{0,200}:)(?=:)|(?<=##)(?=\[)/gm;

/** Text from a repository or a model, made unable to steer the terminal or the CI log. */
export function printable(text: string): string {
  return text.replace(UNSAFE, "\uFFFD").replace(RUNNER_COMMAND, "\u200B");
}

export function indent(text: string, prefix: string): string {
  return text.replace(/^/gm, prefix);
}

/** Breaks prose at spaces. Indented lines and fenced code stay as they are. */
export function wrap(text: string, width: number): string {
  const segment = new RegExp(`(.{1,${width}})(?: +|$)|(\\S+) *`, "g");
  let inFence = false;
  return text
    .split("\n")
    .map((line) => {
      if (line.startsWith("```")) inFence = !inFence;
      return inFence || /^\s/.test(line) ? line : line.replace(segment, "$1$2\n").trimEnd();
    })
    .join("\n");
}
