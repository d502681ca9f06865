import { showLines } from "../prompt/code.ts";
import { isTest } from "../recall/shards.ts";
import type { Rules } from "../rules/rules.ts";
import type { SourceFile } from "../source/source-file.ts";
import type { Sources } from "../source/sources.ts";
import { type LineRange, overlaps } from "../syntax/outline.ts";
import { findMentions, type Mention } from "./mentions.ts";
import { type Names, namesIn } from "./names.ts";
import { outlinesOf } from "./outlines.ts";
import type { Passage } from "./passages.ts";

interface Lead extends Mention {
  name: string;
}

const MAX_DEFINITIONS = 5;
const MAX_CALLERS = 5;
const MAX_CALLERS_OF_A_NAME = 2;
const MAX_DEFINITION_LINES = 30;
/** What a caller does with the result matters more than what led up to the call. */
const LINES_BEFORE_CALL = 3;
const LINES_AFTER_CALL = 8;
const MAX_RELATED_LENGTH = 6000;
const MAX_PARSED_LINES = 3000;

/** For each shard, the few definitions and callers that its reviewer would look up first. */
export async function findRelatedCode(
  shards: readonly Passage[][],
  sources: Sources,
  rules: Rules,
): Promise<string[][]> {
  const files = [...new Set(shards.flat().map((passage) => passage.file))];
  const outlines = await outlinesOf(files);
  const namesByFile = new Map(files.map((file) => [file, namesIn(file, outlines.get(file) ?? [])]));
  const wanted = [...namesByFile.values()].flatMap(({ used, changed }) => [
    ...used.keys(),
    ...changed,
  ]);
  const mentions = await findMentions(new Set(wanted), files, sources.tree, rules);

  return Promise.all(
    shards.map((shard) => {
      const own = [...new Set(shard.map((passage) => passage.file))];
      // What a test calls is the code under test, which is in view, or else scaffolding.
      const subjects = own.filter((file) => !isTest(file.diff.path));
      const names = (subjects.length > 0 ? subjects : own).flatMap(
        (file) => namesByFile.get(file) ?? [],
      );
      return showLeads(leadsFor(shard, names, mentions), sources);
    }),
  );
}

function leadsFor(
  shard: readonly Passage[],
  names: readonly Names[],
  mentions: ReadonlyMap<string, Mention[]>,
): Lead[] {
  function find(name: string, kind: Mention["kind"]): Lead[] {
    const all = mentions.get(name) ?? [];
    return all.filter((mention) => mention.kind === kind).map((mention) => ({ ...mention, name }));
  }
  function isUnseen({ path, line }: Lead): boolean {
    const range = { from: line, to: line };
    return !shard.some((passage) => passage.file.diff.path === path && overlaps(passage, range));
  }
  /** With no types to go by, only a name that is defined once can be followed. */
  function isUnambiguous(name: string): boolean {
    return find(name, "definition").length <= 1;
  }

  const used = names.flatMap((entry) => [...entry.used]);
  // A short method name, such as `get`, most often belongs to a library.
  const distinctive = used.filter(([name, { asMethod }]) => !asMethod || name.length > 7);
  const definitions = [...new Set(distinctive.map(([name]) => name))]
    .filter(isUnambiguous)
    .flatMap((name) => find(name, "definition"))
    .filter(isUnseen)
    // What is called everywhere is a utility that holds few surprises.
    .sort((a, b) => find(a.name, "call").length - find(b.name, "call").length);
  const callers = [...new Set(names.flatMap((entry) => [...entry.changed]))]
    .filter(isUnambiguous)
    .flatMap((name) =>
      find(name, "call")
        .filter((lead) => isUnseen(lead) && !isTest(lead.path))
        .slice(0, MAX_CALLERS_OF_A_NAME),
    );
  return [...callers.slice(0, MAX_CALLERS), ...definitions.slice(0, MAX_DEFINITIONS)];
}

/** Definitions come last, and stop once enough has been parsed to find them. */
async function showLeads(leads: readonly Lead[], sources: Sources): Promise<string[]> {
  const snippets = new Set<string>();
  let room = MAX_RELATED_LENGTH;
  let parsedLines = 0;
  for (const lead of leads) {
    const isDefinition = lead.kind === "definition";
    if (isDefinition && parsedLines > MAX_PARSED_LINES) break;
    const source = await sources.read(lead.path);
    if (!source) continue;
    if (isDefinition) parsedLines += source.lines.length;
    const snippet = await showLead(lead, source);
    if (!snippet || snippet.length > room || snippets.has(snippet)) continue;
    room -= snippet.length;
    snippets.add(snippet);
  }
  return [...snippets];
}

async function showLead(
  { line, kind, name }: Lead,
  source: SourceFile,
): Promise<string | undefined> {
  const at: LineRange = { from: line, to: line };
  if (kind === "call") {
    const range = {
      from: source.widen(at, LINES_BEFORE_CALL).from,
      to: source.widen(at, LINES_AFTER_CALL).to,
    };
    return showLines(source, range, `a caller of ${name}`);
  }

  const found = (await source.outline()).find(
    (entry) => entry.name === name && overlaps(entry, at),
  );
  if (!found) return undefined;
  const to = Math.min(found.to, found.from + MAX_DEFINITION_LINES - 1);
  const note = to < found.to ? `the start of ${name}` : `defines ${name}`;
  return showLines(source, { from: found.from, to }, note);
}
