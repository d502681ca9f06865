import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/** The web's decoding: UTF-8 unless a byte order mark says otherwise. Never throws. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}

/** Lines as git counts them, without their endings. */
export function splitLines(text: string): string[] {
  const lines = text.split("\n");
  if (lines.at(-1) === "") lines.pop();
  return lines.map((line) => (line.endsWith("\r") ? line.replace(/(?<!\r)\r+$/, "") : line));
}

export function joinLines(lines: readonly string[]): string {
  return lines.length > 0 ? `${lines.join("\n")}\n` : "";
}
