import MarkdownIt from "markdown-it";
import type { Site, User } from "./model.ts";

const markdown = new MarkdownIt({ html: true, linkify: true });

/** Both forges look for mentions in the rendered page, outside code and links. */
export function recordMentions(site: Site, author: User, text: string): void {
  if (!author.isUnderTest || !/[@&]/.test(text)) return;
  const prose = markdown.utils.unescapeAll(
    markdown.render(text).replace(/<!--.*?-->|<(code|pre|a)\b.*?<\/\1>|<[^<>]*>/gs, " "),
  );
  site.mentions.push(...(prose.match(/(?<!\w)@\w(?:[\w.-]*\w)?/g) ?? []));
}

/** The indexes of the lines inside fenced code. */
export function fencedLines(text: string): Set<number> {
  const lines = new Set<number>();
  for (const { type, map } of markdown.parse(text, {})) {
    if (type !== "fence" || !map) continue;
    for (let line = map[0]; line < map[1]; line++) lines.add(line);
  }
  return lines;
}
