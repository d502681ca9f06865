export * from "./agent.ts";
export * from "./errors.ts";
export * from "./finding.ts";
export * from "./forge/index.ts";
export * from "./review-result.ts";
export * from "./service/index.ts";
export * from "./usage.ts";
export * from "./wording.ts";
