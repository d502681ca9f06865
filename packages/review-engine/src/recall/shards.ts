import { type Passage, toPassages } from "../context/passages.ts";
import { chooseWindows } from "../context/windows.ts";
import type { ChangedFile } from "../source/changed-file.ts";

/** About 12,000 tokens: an ordinary change fits in one, and no line gets lost in the middle. */
const MAX_SHARD_LENGTH = 48_000;

const TEST_FOLDER = /(?<=^|\/)(?:tests?|__tests__|spec)\//g;
const TEST_NAME = /(?<=^|\/)test_|[._-](?:test|spec)(?=\.\w+$)|Tests?(?=\.\w+$)/g;

export function isTest(path: string): boolean {
  return path.search(TEST_FOLDER) >= 0 || path.search(TEST_NAME) >= 0;
}

/** Packs every changed line into shards of similar size, keeping related files together. */
export async function packShards(files: readonly ChangedFile[]): Promise<Passage[][]> {
  const windows = await chooseWindows(files);
  const groups = new Map<string, Passage[]>();
  for (const file of files) {
    const passages = (windows.get(file) ?? []).flatMap((window) =>
      toPassages(file, window, MAX_SHARD_LENGTH),
    );
    const subject = subjectOf(file.diff.path);
    groups.set(subject, (groups.get(subject) ?? []).concat(passages));
  }

  const units = [...groups]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .flatMap(([, group]) =>
      lengthOf(group) > MAX_SHARD_LENGTH ? group.map((one) => [one]) : [group],
    );
  // The slowest shard sets the review's time, so none should be much larger than the rest.
  const total = lengthOf(units.flat());
  const fairLength = total / Math.ceil(total / MAX_SHARD_LENGTH);

  const shards: Passage[][] = [];
  let filled = Infinity;
  for (const unit of units) {
    if (filled >= fairLength || filled + lengthOf(unit) > MAX_SHARD_LENGTH) {
      shards.push([]);
      filled = 0;
    }
    shards.at(-1)?.push(...unit);
    filled += lengthOf(unit);
  }
  return shards;
}

/** The same for a source file, its header and its test, wherever the project keeps them. */
function subjectOf(path: string): string {
  return path
    .replace(TEST_FOLDER, "")
    .replace(TEST_NAME, "")
    .replace(/(?<=^|\/)(?:src|lib|main|include)\/|\.\w+$/g, "");
}

function lengthOf(passages: readonly Passage[]): number {
  return passages.reduce((sum, passage) => sum + passage.text.length, 0);
}
