export * from "./forges.ts";
export * from "./people.ts";
export * from "./providers.ts";
