import { maintainDatabase } from "./maintenance.ts";
import type { Task } from "./task.ts";

/** Every task that a worker runs. */
export const TASKS: readonly Task[] = [maintainDatabase];
