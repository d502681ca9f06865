// npm run bench:sweep -- [--commits 200] REPOSITORY...
import { availableParallelism } from "node:os";
import { parseArgs } from "node:util";
import { describeError } from "@muster/core-domain";
import pLimit from "p-limit";
import type { Audit } from "./audit.ts";
import { recentCommits, repositoryName, userPath } from "./git.ts";
import { sweepCommit } from "./sweep-commit.ts";
import { printTable, type Row } from "./table.ts";

const MAX_FAILURES_SHOWN = 5;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { commits: { type: "string", default: "200" } },
});
if (positionals.length === 0) throw new Error("Name at least one repository");

const skipReasons = new Map<string, number>();
const rows: Row[] = [];
for (const path of positionals) rows.push(await sweep(userPath(path), Number(values.commits)));
printTable(rows);
printTable(
  [...skipReasons]
    .sort(([, a], [, b]) => b - a)
    .map(([reason, count]) => ({ "Reason for skipping": reason, Files: count })),
);

async function sweep(repo: string, count: number): Promise<Row> {
  const [name, commits] = [repositoryName(repo), await recentCommits(repo, count + 1)];
  const audits: Audit[] = [];
  let crashes = 0;

  function fail(head: string, failures: string[]): void {
    process.exitCode = 1;
    console.error(`${name} ${head}: ${failures.length} failed`);
    for (const failure of failures.slice(0, MAX_FAILURES_SHOWN)) console.error(`  ${failure}`);
  }

  await pLimit(availableParallelism()).map(commits.slice(0, -1), async (head) => {
    try {
      const { result, ...audit } = await sweepCommit({ repo, base: `${head}^`, head });
      audits.push(audit);
      if (audit.failures.length > 0) fail(head, audit.failures);
      for (const { reviewed, reason = "" } of result.files) {
        if (!reviewed) skipReasons.set(reason, (skipReasons.get(reason) ?? 0) + 1);
      }
    } catch (error) {
      crashes++;
      fail(head, [describeError(error)]);
    }
  });

  function total(key: Exclude<keyof Audit, "failures">): number {
    return audits.reduce((sum, audit) => sum + audit[key], 0);
  }
  return {
    Repository: `${name} at ${commits[0]?.slice(0, 8)}`,
    Commits: commits.length - 1,
    Crashes: crashes,
    Findings: total("quoted"),
    "On their line": total("exact"),
    "Changed lines": total("changed"),
    Shown: total("shown"),
    "Shown masked": total("masked"),
    "In skipped files": total("skipped"),
    Missed: total("changed") - total("shown") - total("masked") - total("skipped"),
  };
}
