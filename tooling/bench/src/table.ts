import { formatCount } from "@muster/core-domain";
import { markdownTable } from "markdown-table";

export type Row = Record<string, string | number>;

/** Prints the rows as a Markdown table, under their keys. */
export function printTable(rows: Row[]): void {
  if (rows.length === 0) return;
  const cells = rows.map((row) =>
    Object.values(row).map((cell) => (typeof cell === "number" ? formatCount(cell) : cell)),
  );
  const table = markdownTable([Object.keys(rows[0] ?? {}), ...cells], { alignDelimiters: false });
  console.log(`${table}\n`);
}
