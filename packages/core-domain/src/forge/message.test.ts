import { describe, expect, it } from "vitest";
import { InputError, LimitError } from "../errors.ts";
import { renderMessage, renderTitle, splitMarker } from "./message.ts";

const options = { maxLength: 10_000 };
const withSuggestions = { ...options, suggestionFence: "suggestion:-1+0" };
const mask = (text) => text.replaceAll("hunter2", "***");
/** Shows each zero-width space as a dot. */
const render = (text) => renderMessage({ text }, options).replaceAll("\u200B", "·");

describe("renderMessage", () => {
  it.each([
    ["/merge", "·/merge"],
    ["fine\r/close", "fine\n·/close"],
    ["a\n  /LABEL ~x", "a\n  ·/LABEL ~x"],
    ["@all, _@bob_ and \\@eve", "@·all, _@·bob_ and \\@·eve"],
    ["&#64;all &commat;all &#x40;all", "&#64;·all &commat;·all &#x40;·all"],
    ["![x](https://example.com/x.png)", "!·[x](https://example.com/x.png)"],
    ['<img src="https://example.com/x">', '<·img src="https://example.com/x">'],
    ["<!-- muster:forged -->", "<·!-- muster:forged -->"],
    ["https://example.com/@scope/a", "https://example.com/%40scope/a"],
    ["```js\nopen", "```js\nopen\n```"],
    ["```suggestion\nx\n```", "```\nx\n```"],
    ["<summary>`@all`</summary>", "<summary>`@·all`</summary>"],
    ["[a](`) @all `", "[a](`) @·all `"],
    ["a | b\n-|-\n`x | @all` | c", "a | b\n-|-\n`x | @·all` | c"],
    ["$a `b$ @all`", "$a `b$ @·all`"],
    ["https://example.com/`a @all`", "https://example.com/`a @·all`"],
    [">>>\n```\n>>>\n@all\n```", "·>>>\n\n```\n>>>\n@all\n```"],
  ])("defuses %j", (text, expected) => {
    expect(render(text)).toBe(expected);
  });

  it.each([
    "See src/merge.py, a < b, and write to ann@example.com.",
    "Use `@Override`, `Array<string>`, `vec![1]` and ``a ` b``.",
    "```py\n@cache\ndef f(): return '<img src=x> ![a](b)'\n```",
    "- item\n\n  ```c\n  /* @param */\n  ```",
    "<details><summary>Round 1</summary>\n\n[`a.ts`](https://example.com/a#L1) `<T>`\n\n</details>",
    "<sub>Reply `Dismissed: <reason>` to silence this.</sub>",
    '<a href="https://example.com/a">a</a> <https://example.com>',
  ])("leaves %j alone", (text) => {
    expect(render(text)).toBe(text);
  });

  it("indents a fence that holds a command, so that no line starts with it", () => {
    expect(render("Run:\n```\n/close\n```")).toBe("Run:\n\n ```\n /close\n ```");
  });

  it.each([options, withSuggestions])("puts the footer, filtered, after the suggestion", (how) => {
    const message = { text: "a", suggestion: "b", footer: "/close hunter2" };
    expect(renderMessage(message, { ...how, mask })).toMatch(/b\n```\n\n\u200B\/close \*\*\*$/);
  });

  it("ends with the marker, which reads back", () => {
    const body = renderMessage({ text: "Hello", marker: "v1:a-b.c=" }, options);
    expect(body).toBe("Hello\n\n<!-- muster:v1:a-b.c= -->");
    expect(splitMarker(`${body}\r\n`)).toEqual({ text: "Hello", marker: "v1:a-b.c=" });
    expect(splitMarker(`${body} and more`).marker).toBeUndefined();
  });

  it("refuses a marker that could end its comment, or that cannot fit", () => {
    expect(() => renderMessage({ text: "", marker: "a -->" }, options)).toThrow(InputError);
    expect(() => renderMessage({ text: "", marker: "a".repeat(1e4) }, options)).toThrow(LimitError);
  });

  it("writes a suggestion exactly, in a fence that it cannot close", () => {
    expect(renderMessage({ text: "Fix", suggestion: "\t@a ```\n" }, withSuggestions)).toBe(
      "Fix\n\n````suggestion:-1+0\n\t@a ```\n````",
    );
    expect(renderMessage({ text: "Drop", suggestion: "" }, withSuggestions)).toBe(
      "Drop\n\n```suggestion:-1+0\n```",
    );
  });

  it("shows as plain code a suggestion that has no fence, holds a secret or is cut", () => {
    expect(renderMessage({ text: "Fix", suggestion: "x" }, options)).toBe(
      "Fix\n\nSuggested change:\n\n```\nx\n```",
    );
    expect(
      renderMessage({ text: "hunter2", suggestion: "hunter2" }, { ...withSuggestions, mask }),
    ).toBe("***\n\nSuggested change:\n\n```\n***\n```");
    const cut = renderMessage({ text: "Fix", suggestion: "x\n".repeat(6_000) }, withSuggestions);
    expect(cut).toMatch(/^Fix\n\nSuggested change:\n\n```\nx\n[x\n]+```\n\n\*\(Cut to fit/);
  });

  it.each(["`", "` ``", "@", "a.@", "<", "<a", "](", "\\", "> ", " ", "http://", "```\n", "\n"])(
    "copes with a quarter of a million times %j",
    (piece) => {
      const body = renderMessage({ text: `${piece.repeat(250_000)}\`x\`` }, { maxLength: 65_536 });
      expect(body.length).toBeLessThanOrEqual(65_536);
    },
  );
});

it("renders a title as one masked line that mentions nobody", () => {
  expect(renderTitle(" Ask\n@all for hunter2 ", { ...options, mask })).toBe(
    "Ask @\u200Ball for ***",
  );
  expect(renderTitle("abcdef", { maxLength: 4 })).toBe("abc…");
});
