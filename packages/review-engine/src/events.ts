import type { AgentEvent } from "@muster/core-domain";

export type ReviewEvent =
  | { type: "selected"; files: number; setAside: number; changedLines: number }
  | { type: "recall-started"; shards: number }
  | { type: "verify-started"; candidates: number }
  | { type: "shard-done"; findings: number }
  | AgentEvent;
