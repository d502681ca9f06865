import type { Anchor, Finding } from "@muster/core-domain";
import type { FileDiff, Hunk } from "@muster/git-workspace";

export interface Placing {
  anchor: Anchor;
  /** It spans exactly the finding's lines, so a suggestion may replace it. */
  exact: boolean;
}

interface Row {
  oldLine?: number;
  newLine?: number;
}

/** Where a forge can show the finding. Undefined if none of its lines is in the diff. */
export function placeInDiff(
  finding: Pick<Finding, "path" | "side" | "line" | "endLine">,
  files: readonly FileDiff[],
): Placing | undefined {
  const file = files.find(({ path }) => path === finding.path);
  const key = finding.side === "new" ? "newLine" : "oldLine";
  for (const hunk of file?.hunks ?? []) {
    const rows = rowsOf(hunk).filter(
      ({ [key]: line = 0 }) => finding.line <= line && line <= finding.endLine,
    );
    const last = rows.at(-1);
    if (!file || !last) continue;
    const startLine = finding.side === "new" && rows.length > 1 ? rows[0]?.newLine : undefined;
    return {
      anchor: { path: file.path, oldPath: file.oldPath, ...last, ...(startLine && { startLine }) },
      exact: finding.side === "new" && rows.length === finding.endLine - finding.line + 1,
    };
  }
  return undefined;
}

function rowsOf(hunk: Hunk): Row[] {
  let { oldStart: oldLine, newStart: newLine } = hunk;
  return hunk.lines.map((line) => ({
    ...(line[0] !== "+" && { oldLine: oldLine++ }),
    ...(line[0] !== "-" && { newLine: newLine++ }),
  }));
}
