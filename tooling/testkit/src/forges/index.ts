export { startGitea, type TestGitea } from "./gitea/start-gitea.ts";
export type * from "./test-forge.ts";
