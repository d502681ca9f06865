import type { SgNode } from "@ast-grep/napi";
import { joinLines } from "@muster/git-workspace";
import type { Language } from "./languages.ts";

type AstGrep = typeof import("@ast-grep/napi");

/** A syntax tree takes tens of times the memory of its text. */
const MAX_PARSED_LENGTH = 1024 * 1024;

let astGrep: Promise<AstGrep> | undefined;
let grammars: Promise<void> | undefined;

/** Undefined for a text too long to parse. */
export async function parse(
  language: Language,
  lines: readonly string[],
): Promise<SgNode | undefined> {
  const text = joinLines(lines);
  if (text.length > MAX_PARSED_LENGTH) return undefined;
  astGrep ??= import("@ast-grep/napi");
  const parser = await astGrep;
  if (language.family !== "script") {
    grammars ??= registerGrammars(parser);
    await grammars;
  }
  return (await parser.parseAsync(language.grammar, text)).root();
}

/** ast-grep takes its grammars once per process, so the first need for one registers them all. */
async function registerGrammars(parser: AstGrep): Promise<void> {
  const modules = {
    c: import("@ast-grep/lang-c"),
    elixir: import("@ast-grep/lang-elixir"),
    go: import("@ast-grep/lang-go"),
    java: import("@ast-grep/lang-java"),
    php: import("@ast-grep/lang-php"),
    python: import("@ast-grep/lang-python"),
    ruby: import("@ast-grep/lang-ruby"),
    rust: import("@ast-grep/lang-rust"),
  };
  const entries = await Promise.all(
    Object.entries(modules).map(async ([name, module]) => [name, (await module).default] as const),
  );
  parser.registerDynamicLanguage(Object.fromEntries(entries));
}
