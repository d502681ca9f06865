export { startGitea, type TestGitea } from "./gitea/start-gitea.ts";
export { startGitLab } from "./gitlab/start-gitlab.ts";
export type * from "./test-forge.ts";
