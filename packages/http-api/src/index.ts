export type { Route } from "./rest/route.ts";
export { serveApi, serveMonitoring } from "./server/duties.ts";
