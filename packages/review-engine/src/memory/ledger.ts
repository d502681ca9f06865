import { CONFIDENCES, FINDERS, SEVERITIES } from "@muster/core-domain";
import * as z from "zod";

export const recordSchema = z.object({
  /** The finding's id. It outlives a thread. */
  id: z.string(),
  /** Unique within the merge request. A record has at most one thread. */
  key: z.string(),
  /** The key of the record whose thread was resolved with the fault still there. */
  replaces: z.string().optional(),
  state: z.enum(["open", "fixed", "dismissed"]),
  path: z.string(),
  side: z.enum(["new", "old"]),
  line: z.number(),
  endLine: z.number(),
  symbol: z.string().optional(),
  /** The start of the faulty code, by which it is found again. */
  code: z.string(),
  /** A fingerprint of the code around it, as of `commit`. */
  scope: z.string(),
  commit: z.string(),
  slug: z.string(),
  severity: z.enum(SEVERITIES),
  confidence: z.enum(CONFIDENCES),
  foundBy: z.enum(FINDERS),
  title: z.string(),
  body: z.string(),
  suggestion: z.string().optional(),
});

/** A finding as the forge remembers it. */
export type FindingRecord = z.output<typeof recordSchema>;

const commitId = z.string().regex(/^[0-9a-f]{40,64}$/);

const roundSchema = z.object({
  commit: z.string(),
  summary: z.string().optional(),
  found: z.number(),
  fixed: z.number(),
  model: z.string().optional(),
  scanners: z.array(z.string()),
  costUsd: z.number().nullable(),
});

export type Round = z.output<typeof roundSchema>;

export const ledgerSchema = z.object({
  /** The last commit that was reviewed whole. */
  reviewed: z
    .object({
      head: commitId,
      base: commitId,
      /** A fingerprint of the diff, which a rebase leaves alone. */
      diff: z.string(),
      depth: z.string(),
      rules: z.record(z.string(), z.string()),
    })
    .optional(),
  rounds: z.array(roundSchema),
  /** Those that are open or dismissed. */
  records: z.array(recordSchema),
  /** The keys of records that are over, though their threads do not say so. */
  retired: z.array(z.string()),
  /** The ids of the comments whose dismissal has been applied. */
  dismissals: z.array(z.string()),
});

/** The state of a merge request's review. It lives in the summary's marker. */
export type Ledger = z.output<typeof ledgerSchema>;

export const EMPTY_LEDGER: Ledger = { rounds: [], records: [], retired: [], dismissals: [] };
