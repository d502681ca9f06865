export type { Actor } from "./access/requirement.ts";
export type { Context, ServiceConfig } from "./context.ts";
export { createContext } from "./create-context.ts";
export { TASKS } from "./queue/tasks.ts";
export { startWorker, type Worker } from "./queue/worker.ts";
export { Refusal, type RefusalKind } from "./refusal.ts";
export { perform, type UseCase } from "./use-case.ts";
