import { BREAK } from "./defuse.ts";
import { backticksAround, fenced, mapProse, normalise, passiveLanguage } from "./fences.ts";
import { replaceCharacter, spansAreCertain, splitSpans } from "./spans.ts";

/** A fenced block that shows `code` exactly. Put it on lines of its own. */
export function codeBlock(code: string, language = ""): string {
  return fenced(code, passiveLanguage(language));
}

/** `text` as inline code, on one line. In a table cell or a `<summary>`, use `inertLine`. */
export function codeSpan(text: string): string {
  const line = normalise(text).replaceAll("\n", " ") || " ";
  const backticks = backticksAround(line, 1);
  const padding = line.trim() !== "" && /^[` ]|[` ]$/.test(line) ? " " : "";
  return backticks + padding + line + padding + backticks;
}

/** An underscore inside a word is left alone, so that a mask still finds a secret that has one. */
const INLINE_SYNTAX = /[\\`*[\]<>&|~$]|(?<![a-z\d])_|_(?![a-z\d])/gi;
const BLOCK_SYNTAX = /^[#+=:-]|(?<=^\d{1,9})[.)](?= |$)|#$/g;
const NAMED_ENTITIES: Record<string, string> = { "<": "&lt;", ">": "&gt;", "&": "&amp;" };

/**
 * `text` as one line that is safe in a heading, list item, link text, table cell or `<summary>`.
 * Code spans still show as code; all else shows as typed.
 */
export function inertLine(text: string): string {
  const line = normalise(text).replace(/\s+/g, " ").trim();
  return line
    .split(/(?<!`)`([^`]+)`(?!`)/)
    .map((part, index) => {
      const escaped = part.replace(INLINE_SYNTAX, toEntity);
      return index % 2 === 1 ? `<code>${escaped}</code>` : escaped;
    })
    .join("")
    .replace(BLOCK_SYNTAX, toEntity);
}

/**
 * A model's prose, made unable to reach outside itself when set between blank lines. Lists, links,
 * emphasis and code stay; HTML shows as text, fences are closed, and none is a suggestion.
 */
export function inertMarkdown(text: string): string {
  return mapProse(text.trimEnd(), (lines) => {
    const split = lines.map((line) =>
      splitSpans(line).map((segment) =>
        segment.code ? segment : { ...segment, text: escapeTags(segment.text) },
      ),
    );
    const keepSpans = spansAreCertain(split);
    return split.map((segments) => {
      const line = segments.map((segment) => segment.text).join("");
      return keepSpans ? line : line.replace(/<(?=[a-z/!?])/gi, `<${BREAK}`);
    });
  });
}

function escapeTags(prose: string): string {
  return replaceCharacter(prose.replace(/<(https?:\/\/[^\s<>]+)>/g, "$1"), "<", "&lt;");
}

function toEntity(character: string): string {
  return NAMED_ENTITIES[character] ?? `&#${character.charCodeAt(0)};`;
}
