import { InputError, LimitError } from "../errors.ts";
import { paragraphs } from "../wording.ts";
import { BREAK, defuse, defuseMentions } from "./text/defuse.ts";
import { fenced, normalise } from "./text/fences.ts";

/** Text for a forge. */
export interface Message {
  /** Markdown. Of HTML, only links and layout tags such as `<details>` and `<sub>` stay live. */
  text: string;
  /** Hidden in the body, and read back only from the token's own comments: `[A-Za-z0-9_:.=-]+`. */
  marker?: string;
  /** Replaces the anchored lines; empty deletes them. Where it cannot apply, it is a code block. */
  suggestion?: string;
  /** Markdown that comes last, after any suggestion. */
  footer?: string;
}

export interface RenderOptions {
  maxLength: number;
  /** Replaces secrets. It sees the text and the suggestion before anything is changed or cut. */
  mask?: (text: string) => string;
  /** The info string that makes a one-click suggestion here, such as `suggestion:-2+0`. */
  suggestionFence?: string;
}

const MARKER_OPEN = "<!-- muster:";
const MARKER_CLOSE = " -->";
const MARKER_PAYLOAD = /^[\w:.=-]+$/;
const CUT_NOTICE = "*(Cut to fit the size limit.)*";

/**
 * The one filter for outgoing text. The result runs no quick action, mentions nobody, loads no
 * image, holds no marker but its own, and fits `maxLength`. Code shows exactly as given.
 *
 * @throws LimitError if the marker alone does not fit.
 */
export function renderMessage(message: Message, options: RenderOptions): string {
  const { maxLength, suggestionFence, mask = (text: string): string => text } = options;
  const marker = message.marker === undefined ? "" : writeMarker(message.marker);
  const text = mask(message.text).trimEnd();
  const footer = defuse(mask(message.footer ?? ""));
  const suggestion = message.suggestion === undefined ? undefined : mask(message.suggestion);

  // One click must never commit a mask, or half a suggestion.
  if (suggestionFence && suggestion !== undefined && suggestion === message.suggestion) {
    // The fence may be indented, and a forge would trim that off the start of a body.
    const fence = fenced(suggestion, suggestionFence);
    const body = paragraphs(defuse(text) || BREAK, fence, footer, marker);
    if (body.length <= maxLength) return body;
  }

  const whole = paragraphs(defuse(text), describeSuggestion(suggestion), footer);
  const body = paragraphs(whole, marker);
  if (body.length <= maxLength) return body;

  const ending = paragraphs(CUT_NOTICE, marker);
  if (ending.length > maxLength) {
    throw new LimitError(`A marker of ${marker.length} characters does not fit in ${maxLength}.`);
  }
  return paragraphs(cutToFit(whole, maxLength - ending.length - "\n\n".length), ending);
}

/** The filter for a title, which is one line and not Markdown, but can still mention people. */
export function renderTitle(title: string, { maxLength, mask }: RenderOptions): string {
  const line = defuseMentions((mask?.(title) ?? title).replace(/\s+/g, " ").trim());
  return normalise(line.length <= maxLength ? line : `${line.slice(0, maxLength - 1)}…`);
}

/** Splits off the marker that ends a body. Trust it only if you trust the body's author. */
export function splitMarker(body: string): { text: string; marker?: string } {
  const trimmed = body.trimEnd();
  const start = trimmed.lastIndexOf(MARKER_OPEN);
  const marker = trimmed.slice(start + MARKER_OPEN.length, -MARKER_CLOSE.length);
  const found = start >= 0 && trimmed.endsWith(MARKER_CLOSE) && MARKER_PAYLOAD.test(marker);
  return found ? { text: trimmed.slice(0, start).trimEnd(), marker } : { text: body };
}

function writeMarker(payload: string): string {
  if (!MARKER_PAYLOAD.test(payload)) {
    throw new InputError("A marker holds one or more of A-Z, a-z, 0-9 and _ : . = - only.");
  }
  return MARKER_OPEN + payload + MARKER_CLOSE;
}

function describeSuggestion(suggestion: string | undefined): string {
  if (suggestion === undefined) return "";
  if (suggestion === "") return "Suggested change: delete these lines.";
  return paragraphs("Suggested change:", fenced(suggestion, ""));
}

/** A cut can leave code open, so what remains is filtered again, and may grow. */
function cutToFit(body: string, room: number): string {
  for (let length = room; length > 0; ) {
    const cut = defuse(body.slice(0, length).replace(/\p{Surrogate}$/u, ""));
    if (cut.length <= room) return cut;
    length = Math.floor(length * Math.min(room / cut.length, 0.99));
  }
  return "";
}
