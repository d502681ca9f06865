export type { Actor } from "./access/requirement.ts";
export type { Context, ServiceConfig } from "./context.ts";
export { Refusal, type RefusalKind } from "./refusal.ts";
export { perform, type UseCase } from "./use-case.ts";
