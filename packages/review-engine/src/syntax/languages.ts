import type { Rule } from "@ast-grep/napi";
import { nameOf } from "../rules/globs.ts";

export interface Language {
  /** The grammar's name in ast-grep. */
  grammar: string;
  /** Languages of one family call each other's code. */
  family: string;
  /** Matches the functions and types that a reader would look up by name. */
  definitions: Rule;
}

function kinds(names: string): Rule {
  return { any: names.split(" ").map((kind) => ({ kind })) };
}

const FUNCTION_VALUE: Rule = {
  ...kinds("arrow_function function_expression"),
  field: "value",
} as Rule;

function script(grammar: string, ownKinds: string, holders: string): Language {
  const declared = "function_declaration generator_function_declaration method_definition";
  const assigned: Rule = { ...kinds(`variable_declarator pair ${holders}`), has: FUNCTION_VALUE };
  const definitions = { any: [kinds(`${declared} class_declaration${ownKinds}`), assigned] };
  return { grammar, family: "script", definitions };
}

function typeScript(grammar: string): Language {
  const ownKinds =
    " abstract_class_declaration interface_declaration type_alias_declaration enum_declaration";
  return script(grammar, ownKinds, "public_field_definition");
}

function language(grammar: string, definitions: Rule): Language {
  return { grammar, family: grammar, definitions };
}

const LANGUAGES: Record<string, Language> = {
  "ts mts cts": typeScript("TypeScript"),
  tsx: typeScript("Tsx"),
  "js mjs cjs jsx": script("JavaScript", "", "field_definition"),
  "py pyi": language("python", kinds("function_definition class_definition")),
  go: language("go", kinds("function_declaration method_declaration type_spec")),
  rs: language(
    "rust",
    kinds("function_item struct_item enum_item trait_item impl_item macro_definition"),
  ),
  java: language(
    "java",
    kinds(
      "method_declaration constructor_declaration class_declaration interface_declaration enum_declaration record_declaration",
    ),
  ),
  "c h": language("c", {
    any: [
      kinds("function_definition preproc_function_def"),
      { kind: "struct_specifier", has: { kind: "field_declaration_list" } },
    ],
  }),
  php: language(
    "php",
    kinds(
      "function_definition method_declaration class_declaration interface_declaration trait_declaration",
    ),
  ),
  "rb rake": language("ruby", kinds("method singleton_method class module")),
  "ex exs": language("elixir", {
    kind: "call",
    has: { field: "target", regex: "^def(p|macrop?|module)?$" },
  }),
};

const BY_EXTENSION = new Map(
  Object.entries(LANGUAGES).flatMap(([extensions, entry]) =>
    extensions.split(" ").map((extension) => [extension, entry] as const),
  ),
);

export function extensionOf(path: string): string {
  const name = nameOf(path);
  return name.includes(".") ? name.slice(name.lastIndexOf(".") + 1).toLowerCase() : "";
}

export function languageOf(path: string): Language | undefined {
  return BY_EXTENSION.get(extensionOf(path));
}
