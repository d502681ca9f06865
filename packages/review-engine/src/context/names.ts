import { type ChangedFile, rangeOn } from "../source/changed-file.ts";
import { type Definition, enclosing } from "../syntax/outline.ts";

export interface Names {
  /** The functions and types that the added lines rely on, and whether each is only a method. */
  used: Map<string, { asMethod: boolean }>;
  /** The functions that the change edits or removes. */
  changed: Set<string>;
}

const CALL = /(\.|->)?\b([A-Za-z_]\w{2,80})\(/g;

const TYPE_NAME = /\b[A-Z][a-z]\w{1,80}/g;

const KEYWORD_BEFORE_NAME =
  /\b(?:function\*?|def|defp|defmacro|define|fn|func|func \([^)]*\)|class|struct|interface|enum|type|const) (?:self\.)?$/;

/** As in "static int " or "public List<T> ": a C or Java signature, or a method's modifiers. */
const TYPE_BEFORE_NAME =
  /^(?!.*\b(?:return|new|await|else|throw|yield|go|defer)\b)[\w\s<>[\],*&?]*$/;

export function namesIn(file: ChangedFile, outline: readonly Definition[]): Names {
  const names: Names = { used: new Map(), changed: new Set() };
  for (const edit of file.edits) {
    const added = rangeOn("new", edit);
    for (const line of file.new.slice(added)) {
      for (const [, accessor, name = ""] of line.matchAll(CALL)) {
        const asMethod = accessor !== undefined && (names.used.get(name)?.asMethod ?? true);
        names.used.set(name, { asMethod });
      }
    }
    for (const line of file.old.slice(rangeOn("old", edit))) {
      for (const { 0: call, 2: name = "", index } of line.matchAll(CALL)) {
        if (mayDefine(line, index + call.length - name.length - 1, name)) names.changed.add(name);
      }
    }
    const around = enclosing(outline, { from: added.from, to: added.from });
    if (!around) continue;
    names.changed.add(around.name);
    for (const name of file.new.lines[around.from - 1]?.match(TYPE_NAME) ?? []) {
      names.used.set(name, { asMethod: false });
    }
  }
  return names;
}

/** A cheap guess at whether `line` defines the name at `column`, to spare parsing every file. */
export function mayDefine(line: string, column: number, name: string): boolean {
  if (line.length > 300 || /^(if|for|while|switch|catch|function)$/.test(name)) return false;
  const before = line.slice(0, column);
  if (KEYWORD_BEFORE_NAME.test(before)) return true;
  if (line[column + name.length] !== "(" || !TYPE_BEFORE_NAME.test(before)) return false;
  const end = line.trimEnd();
  return end.endsWith("{") || (/^\w/.test(line) && !end.endsWith(";"));
}

/** A prototype, or a comment, is no caller. */
export function mayCall(line: string, column: number): boolean {
  const before = line.slice(0, Math.min(column, 300));
  const isPrototype = /^\w/.test(before) && TYPE_BEFORE_NAME.test(before);
  return !isPrototype && !/^\s*(?:\/\/|\/?\*\s|#\s)/.test(before);
}
