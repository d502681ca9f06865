import { expect, it } from "vitest";
import { codeBlock, inertLine, inertMarkdown } from "./inert.ts";

it("keeps a model's lists, spans and fences, and shows its HTML as text", () => {
  const prose = "- `a<b>` in </details>\n- see <https://example.com>\n\n```suggestion\n<x>";
  expect(inertMarkdown(prose)).toBe(
    "- `a<b>` in &lt;/details>\n- see https://example.com\n\n```\n<x>\n```",
  );
});

it("keeps a line inside its table cell, and its code as code", () => {
  expect(inertLine("a | `b|c`\nsnake_case")).toBe("a &#124; <code>b&#124;c</code> snake_case");
});

it("takes only a passive language for a code block", () => {
  expect(codeBlock("x", "c++ `y`")).toBe("```c++\nx\n```");
  expect(codeBlock("x", "mermaid")).toBe("```\nx\n```");
});
