import { deleteLearning, editLearning, listLearnings, renewWebhookSecret } from "@muster/service";
import type { Route } from "./route.ts";

export const automationRoutes: Route[] = [
  { method: "post", path: "/repos/{id}/webhook/secret", useCase: renewWebhookSecret },
  { method: "get", path: "/repos/{repoId}/learnings", useCase: listLearnings },
  { method: "patch", path: "/repos/{repoId}/learnings/{id}", useCase: editLearning },
  {
    method: "delete",
    path: "/repos/{repoId}/learnings/{id}",
    useCase: deleteLearning,
    status: 204,
  },
];
