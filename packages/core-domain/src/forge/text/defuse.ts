import { mapProse } from "./fences.ts";
import { spansAreCertain, splitSpans } from "./spans.ts";

/** A zero-width space ends any syntax and shows as nothing, in Markdown, HTML and code alike. */
export const BREAK = "\u200B";

const LAYOUT_TAG = /\/?(?:details|summary|sub|sup|code|kbd|b|i|em|strong|br)>|details open>|\/a>/;
const LINK_TAG = /a href="https?:\/\/[^\s"<>]*">|https?:\/\/[^\s<>]*>/;
const OTHER_TAG = new RegExp(`<(?=[A-Za-z/!?])(?!${LAYOUT_TAG.source}|${LINK_TAG.source})`, "g");
/** An address such as `<a@b.c>` binds tighter than a code span, and may hold a backtick. */
const OPEN_ANGLE = /<(?=[^\s<>\u200B]*$)/g;
const URL_TEXT = /https?:\/\/[^\s<>()"]+/g;
/** Forges look for mentions after decoding entities. `name@host` is none. */
const MENTION = /(?:@(?<!(?:^|[\s(])[\w.+-]*[a-z\d]@)|&(?:#0*64|#x0*40|commat);?)(?![\s\u200B;])/gi;
/** `[[…]]` can show an image on GitLab. */
const IMAGE = /[![](?=\[)/g;
/** A quick action, or a block that only some forges know and that could swallow a fence. */
const LINE_START = /^([\s>]*?)(?=\/[a-z]|\$\$|>>>)/i;
/** Front matter, or an indent, which changes meaning when the forge trims it off. */
const UNSAFE_START = /^(?:\s|---|\+\+\+|;;;)/;

/** Makes Markdown unable to run a command, mention anyone, load an image or hide a marker. */
export function defuse(markdown: string): string {
  const body = mapProse(markdown, defuseLines).trimEnd();
  return UNSAFE_START.test(body) ? `${BREAK}\n\n${body}` : body;
}

function defuseLines(lines: string[]): string[] {
  const split = lines.map((line) => splitSpans(line.replace(LINE_START, `$1${BREAK}`)));
  const keepSpans = spansAreCertain(split);
  return split.map((segments) =>
    segments
      .map(({ text, code }, index) => {
        if (code && keepSpans) return text;
        const beforeSpan = index < segments.length - 1;
        return defuseText(beforeSpan ? text.replace(OPEN_ANGLE, `$&${BREAK}`) : text);
      })
      .join(""),
  );
}

export function defuseMentions(text: string): string {
  return text.replace(URL_TEXT, (url) => url.replaceAll("@", "%40")).replace(MENTION, `$&${BREAK}`);
}

function defuseText(text: string): string {
  return defuseMentions(text).replace(IMAGE, `$&${BREAK}`).replace(OTHER_TAG, `$&${BREAK}`);
}
