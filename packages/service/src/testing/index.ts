export { type JobScene, jobScenes } from "./job-scene.ts";
export { startTestService, type TestService, type TestServiceOptions } from "./test-service.ts";
export { addTestUser } from "./test-user.ts";
