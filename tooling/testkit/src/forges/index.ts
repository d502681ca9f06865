export type * from "./test-forge.ts";
