import type { ReviewResult } from "@muster/core-domain";
import { reviewer, startScriptedModel } from "@muster/testkit";
import { type Audit, audit, linesShownIn, placeOf } from "./audit.ts";
import {
  type ChangedLine,
  findingOn,
  isQuotable,
  type Line,
  readChangedLines,
} from "./changed-lines.ts";
import { type Range, rangeFlags, runReview } from "./cli.ts";
import { createRandom, type Random } from "./random.ts";

/** Reviews one change with a model that quotes an added and a removed line of each file. */
export async function sweepCommit(range: Range): Promise<Audit & { result: ReviewResult }> {
  const random = createRandom(Number.parseInt(range.head.slice(0, 7), 16));
  const changed = await readChangedLines(range);
  const chosen = chooseLines(changed, random).map((line, id) => ({
    line,
    finding: findingOn(line, id, random),
  }));
  const shown = new Map<string, string>();
  const quoted = new Map<string, Line>();

  await using model = await startScriptedModel(
    reviewer({
      findings(request) {
        const here = new Map(linesShownIn(request).map((line) => [placeOf(line), line.text]));
        for (const [place, text] of here) shown.set(place, text);
        // A model can quote only what it sees.
        const seen = chosen.filter(({ line }) => here.get(placeOf(line)) === line.text);
        for (const { line, finding } of seen) quoted.set(finding.slug ?? "", line);
        return seen.map(({ finding }) => finding);
      },
    }),
  );
  const { result } = await runReview([...rangeFlags(range), "--no-semgrep"], model.env);
  return { ...audit({ changed, shown, quoted, result }), result };
}

function chooseLines(changed: ChangedLine[], random: Random): Line[] {
  const groups = new Map<string, Line[]>();
  for (const line of changed.filter(isQuotable)) {
    const name = `${line.side} ${line.path}`;
    const group = groups.get(name) ?? [];
    group.push(line);
    groups.set(name, group);
  }
  return [...groups.values()].map((group) => random.pick(group));
}
