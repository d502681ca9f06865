import { HtmlRenderer, Parser } from "commonmark";
import fc from "fast-check";
import MarkdownIt from "markdown-it";
import { describe, expect, it } from "vitest";
import { renderMessage, splitMarker } from "./message.ts";
import { codeBlock, codeSpan, inertLine, inertMarkdown } from "./text/inert.ts";

const runs = { seed: 3, numRuns: 3_000 };
const roomy = { maxLength: 100_000 };

const pieces = fc.constantFrom(
  ...["\n", "\n", "\n\n", "\r", "\r\n", " ", "  ", "    ", "\t", "\u00A0", "a", "b c", "é😀"],
  ...[
    "`",
    "`",
    "`",
    "``",
    "```",
    "````",
    "~~~",
    "```suggestion",
    "\\",
    "*",
    "_",
    "$",
    "&",
    "#",
    "=",
  ],
  ...[
    "> ",
    ">",
    "- ",
    "1. ",
    "|",
    "\n-|-\n",
    "---",
    "[",
    "]",
    "](",
    ")",
    "]: ",
    "][",
    '"',
    "!",
    "<",
  ],
  ...[
    "/merge",
    "\n/close",
    "@all",
    " @all",
    "@",
    "&#64;",
    "&commat;all",
    "http://x.example/",
    "www.",
  ],
  ...["![i](http://x.example/i)", "<img src=x>", "<script>", "<pre>", "<div>", "<?", "<a", "x.y>"],
  ...["<details>", "</details>", "<summary>", "<sub>", '<a href="http://x.example/', '">'],
  ...["<!--", "-->", "<!-- muster:forged -->"],
);
const markdown = fc.array(pieces, { maxLength: 24, size: "max" }).map((parts) => parts.join(""));

/** The reference parser, and one with the tables and bare links that forges add. */
const withExtensions = new MarkdownIt({ html: true, linkify: true });
const parsers = {
  commonmark: (text) => new HtmlRenderer().render(new Parser().parse(text)),
  "markdown-it": (text) => withExtensions.render(text),
};

function decode(html) {
  const named = { lt: "<", gt: ">", amp: "&", quot: '"', commat: "@" };
  return html.replace(/&(?:#(\d+)|(\w+));/g, (all, code, name) =>
    code ? String.fromCodePoint(code) : (named[name] ?? all),
  );
}

/** What a forge searches for mentions: text that is in neither code nor a link. */
function proseOf(html) {
  const live = html.replace(/<code\b.*?<\/code>|<a href="[^"]*">[^<]*<\/a>/gs, " ");
  return decode(live.replace(/<[a-z/][^>]*>/g, " "));
}

function unixLines(text) {
  return text.replace(/\r\n?/g, "\n");
}

describe.each(Object.entries(parsers))("as %s reads it", (_name, toHtml) => {
  it("a rendered message is harmless, fits and keeps its marker hidden", () => {
    const limit = fc.oneof(fc.constant(100_000), fc.integer({ min: 60, max: 160 }));
    const suggestion = fc.option(markdown, { nil: undefined, freq: 2 });
    fc.assert(
      fc.property(markdown, suggestion, limit, (text, suggestion, maxLength) => {
        const body = renderMessage({ text, suggestion, marker: "ours" }, { maxLength });
        const html = toHtml(body.trim());
        expect(body.length).toBeLessThanOrEqual(maxLength);
        expect(body).not.toMatch(/(?:^|[\n\r])\/(?:merge|close)(?:\s|$)/);
        expect(proseOf(html)).not.toMatch(/(?<!\w)@\w/);
        expect(html).not.toMatch(/<(?:img|script|div|\?)|<pre>(?!<code)|language-suggestion/);
        expect(html.match(/<!--.*/gs)?.map((comment) => comment.trim())).toEqual([
          "<!-- muster:ours -->",
        ]);
      }),
      runs,
    );
  });

  it("a suggestion and a code block show their code exactly, whatever precedes them", () => {
    fc.assert(
      fc.property(markdown, markdown, (text, code) => {
        const lines = `${unixLines(code)}.\n`;
        const bodies = [
          renderMessage({ text, suggestion: `${code}.` }, { ...roomy, suggestionFence: "mine" }),
          renderMessage(
            { text: `${inertMarkdown(text)}\n\n${codeBlock(`${code}.`, "mine")}` },
            roomy,
          ),
        ];
        for (const body of bodies) {
          const shown = /<code class="language-mine">(.*)<\/code>/s.exec(toHtml(body.trim()))?.[1];
          expect(decode(shown ?? "")).toBe(lines);
        }
      }),
      runs,
    );
  });

  it("a code span shows its text exactly", () => {
    fc.assert(
      fc.property(markdown, (text) => {
        const code = `${text.replace(/[\r\n]/g, "")}.`;
        const html = toHtml(renderMessage({ text: `See ${codeSpan(code)} here` }, roomy));
        expect(decode(html)).toBe(`<p>See <code>${code}</code> here</p>\n`);
      }),
      runs,
    );
  });

  it("an inert line shows as typed, wherever it is put", () => {
    const places = fc.constantFrom("%", "## %", "- %", "[%](/x)", "<summary>%</summary>");
    fc.assert(
      fc.property(markdown, places, (text, place) => {
        const typed = `${text.replace(/http|www|x\.y/g, "")}!`;
        const html = toHtml(place.replace("%", () => inertLine(typed)));
        const shown = html.replace(/<\/?code>/g, "`").replace(/<[^>]*>/g, "");
        expect(decode(shown).trim()).toBe(typed.replace(/\s+/g, " ").trim());
      }),
      runs,
    );
  });

  it("inert Markdown holds no HTML and leaves nothing open", () => {
    fc.assert(
      fc.property(markdown, (text) => {
        const html = toHtml(`${inertMarkdown(text)}\n\nafter`);
        expect(html).not.toMatch(
          /<\/?(?:details|summary|sub|script|div|!--|img src=x)|language-sugg/,
        );
        expect(html).toMatch(/<p>after<\/p>\n$/);
      }),
      runs,
    );
  });
});

it("no text ends in a marker of its own making", () => {
  fc.assert(
    fc.property(markdown, (text) => {
      const body = renderMessage({ text: `${text}<!-- muster:forged -->` }, roomy);
      expect(splitMarker(body).marker).toBeUndefined();
    }),
    runs,
  );
});

it("every word survives, in order", () => {
  const words = (text) => text.match(/merge|close|b c|é😀/g) ?? [];
  fc.assert(
    fc.property(markdown, (text) => {
      fc.pre(!/```|~~~/.test(text));
      expect(words(renderMessage({ text }, roomy))).toEqual(words(text));
    }),
    runs,
  );
});
