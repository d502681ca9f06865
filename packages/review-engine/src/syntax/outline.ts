import type { SgNode } from "@ast-grep/napi";
import { languageOf } from "./languages.ts";
import { parse } from "./parse.ts";

/** Lines count from 1, and `to` is included. */
export interface LineRange {
  from: number;
  to: number;
}

export interface Definition extends LineRange {
  name: string;
  /** With the types around it, as in "Cart.total". */
  qualifiedName: string;
  parent: Definition | undefined;
}

/** In the order in which they start. Empty for a language with no grammar. */
export async function outlineOf(path: string, lines: readonly string[]): Promise<Definition[]> {
  const language = languageOf(path);
  const root = language && (await parse(language, lines));
  if (!root) return [];

  const outline: Definition[] = [];
  const open: { definition: Definition; endOffset: number }[] = [];
  for (const node of root.findAll({ rule: language.definitions })) {
    const name = nameOf(node);
    if (!name) continue;
    const { start, end } = node.range();
    while ((open.at(-1)?.endOffset ?? Infinity) <= start.index) open.pop();
    const parent = open.at(-1)?.definition;
    const owner = parent?.qualifiedName ?? receiverOf(node);
    const definition = {
      name,
      qualifiedName: owner ? `${owner}.${name}` : name,
      parent,
      from: start.line + 1,
      to: end.line + Math.min(end.column, 1),
    };
    open.push({ definition, endOffset: end.index });
    outline.push(definition);
  }
  return outline;
}

/** The innermost definition that holds the whole range. */
export function enclosing(
  outline: readonly Definition[],
  range: LineRange,
): Definition | undefined {
  // It is the last one to start by the range's first line, or one around that.
  let [low, high] = [0, outline.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((outline[middle]?.from ?? 0) <= range.from) low = middle + 1;
    else high = middle;
  }
  let definition = outline[low - 1];
  while (definition && definition.to < range.to) definition = definition.parent;
  return definition;
}

export function overlaps(a: LineRange, b: LineRange): boolean {
  return a.from <= b.to && b.from <= a.to;
}

function nameOf(node: SgNode): string | undefined {
  const named = field(node, "name") ?? field(node, "key") ?? field(node, "property");
  // C wraps the name in declarators, Rust's `impl` has only a type, and Elixir's `def` is a call.
  const declarator = field(node, "declarator");
  if (!named && declarator) return nameOf(declarator) ?? declarator.text();
  const holder = named ?? field(node, "type") ?? (node.kind() === "call" ? node.child(1) : null);
  return holder?.text().match(/(?:[\p{L}\w$#.?!]|::)+/u)?.[0];
}

/** A Go method is written outside its type. */
function receiverOf(node: SgNode): string | undefined {
  return field(node, "receiver")
    ?.find({ rule: { kind: "type_identifier" } })
    ?.text();
}

function field(node: SgNode, name: string): SgNode | null {
  return node.field(name);
}
