import * as service from "@muster/service";
import type { Route } from "./route.ts";

export const repoRoutes: Route[] = [
  { method: "post", path: "/forges", useCase: service.addForge, status: 201 },
  { method: "get", path: "/forges", useCase: service.listForges },
  { method: "patch", path: "/forges/{id}", useCase: service.replaceForgeToken },
  { method: "delete", path: "/forges/{id}", useCase: service.removeForge, status: 204 },
  { method: "put", path: "/forges/{id}/account", useCase: service.linkAccount },
  { method: "delete", path: "/forges/{id}/account", useCase: service.unlinkAccount, status: 204 },
  { method: "get", path: "/forges/{id}/oauth", useCase: service.getOAuth },
  { method: "put", path: "/forges/{id}/oauth", useCase: service.setOAuth },
  { method: "delete", path: "/forges/{id}/oauth", useCase: service.removeOAuth, status: 204 },
  { method: "post", path: "/groups", useCase: service.connectGroup, status: 201 },
  { method: "get", path: "/groups", useCase: service.listGroups },
  { method: "get", path: "/groups/{id}", useCase: service.getGroup },
  { method: "patch", path: "/groups/{id}", useCase: service.configureGroup },
  { method: "delete", path: "/groups/{id}", useCase: service.disconnectGroup, status: 204 },
  { method: "post", path: "/groups/{id}/sync", useCase: service.refreshGroup },
  { method: "post", path: "/repos", useCase: service.connectRepo, status: 201 },
  { method: "get", path: "/repos", useCase: service.listRepos },
  { method: "get", path: "/repos/{id}", useCase: service.getRepo },
  { method: "patch", path: "/repos/{id}", useCase: service.configureRepo },
  { method: "delete", path: "/repos/{id}", useCase: service.disconnectRepo, status: 204 },
  { method: "post", path: "/repos/{id}/webhook", useCase: service.reinstallWebhook },
];
