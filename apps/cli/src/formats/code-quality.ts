import type { ReviewResult, Severity } from "@muster/core-domain";
import { describeFinding } from "./sarif.ts";

const SEVERITIES: Record<Severity, string> = {
  blocker: "blocker",
  major: "major",
  minor: "minor",
  nit: "info",
};

/** GitLab's Code Quality report. */
export function toCodeQuality({ status, reason, head, files, findings }: ReviewResult): object[] {
  const issues = findings.map((finding) => ({
    description: describeFinding(finding),
    check_name: finding.slug,
    fingerprint: finding.id,
    severity: SEVERITIES[finding.severity],
    location: { path: finding.path, lines: { begin: finding.line, end: finding.endLine } },
  }));
  if (status !== "unreviewed") return issues;
  // The format has no status, and an empty list would read as a clean review.
  const notice = {
    description: `UNREVIEWED: ${reason}`,
    check_name: "unreviewed",
    fingerprint: `unreviewed-${head}`,
    severity: "major",
    location: {
      path: files.find((file) => file.reason === reason)?.path ?? ".",
      lines: { begin: 1 },
    },
  };
  return [notice, ...issues];
}
