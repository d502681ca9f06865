import * as z from "zod";

const count = z.int().min(1).max(1_000_000);
const dollars = z.number().positive().max(1e9);
const tokens = z.int().positive();

/** What admins can change. A token cap holds where a price is unknown. */
export const serviceLimits = z.strictObject({
  userJobsAtOnce: count,
  userJobsPerHour: count,
  repoJobsAtOnce: count,
  repoJobsPerHour: count,
  jobMinutes: z.number().positive().max(1440),
  logBytes: z
    .int()
    .min(1024)
    .max(2 ** 30),
  logDays: z.int().min(1).max(3650),
  jobCostUsd: dollars,
  jobTokens: tokens,
  userMonthCostUsd: dollars,
  userMonthTokens: tokens,
  instanceMonthCostUsd: dollars,
  instanceMonthTokens: tokens,
});
export type ServiceLimits = z.output<typeof serviceLimits>;

export const DEFAULT_SERVICE_LIMITS: Readonly<ServiceLimits> = {
  userJobsAtOnce: 1,
  userJobsPerHour: 5,
  repoJobsAtOnce: 4,
  repoJobsPerHour: 60,
  jobMinutes: 30,
  logBytes: 8 * 2 ** 20,
  logDays: 30,
  jobCostUsd: 25,
  jobTokens: 20_000_000,
  userMonthCostUsd: 500,
  userMonthTokens: 400_000_000,
  instanceMonthCostUsd: 2000,
  instanceMonthTokens: 1_600_000_000,
};
