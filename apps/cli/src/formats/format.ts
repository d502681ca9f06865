import type { ReviewResult } from "@muster/core-domain";
import { toCodeQuality } from "./code-quality.ts";
import { toSarif } from "./sarif.ts";
import { formatText } from "./text.ts";

export const FORMATS = ["text", "json", "sarif", "codequality"] as const;
type Format = (typeof FORMATS)[number];

const DOCUMENTS = {
  json: (result: ReviewResult) => result,
  sarif: toSarif,
  codequality: toCodeQuality,
};

export function format(name: Format, result: ReviewResult, options: { dryRun: boolean }): string {
  if (name === "text") return formatText(result, options);
  return `${JSON.stringify(DOCUMENTS[name](result), null, 2)}\n`;
}
