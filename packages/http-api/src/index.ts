export type { Route } from "./rest/route.ts";
