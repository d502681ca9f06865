import * as service from "@muster/service";
import type { Route } from "./route.ts";

export const peopleRoutes: Route[] = [
  { method: "get", path: "/me", useCase: service.getMe },
  { method: "get", path: "/users", useCase: service.listUsers },
  { method: "patch", path: "/users/{id}", useCase: service.setRank },
  { method: "delete", path: "/users/{id}", useCase: service.removeUser, status: 204 },
  {
    method: "post",
    path: "/users/{id}/password-link",
    useCase: service.createPasswordLink,
    status: 201,
  },
  { method: "post", path: "/invitations", useCase: service.invite, status: 201 },
  { method: "get", path: "/invitations", useCase: service.listInvitations },
  { method: "delete", path: "/invitations/{id}", useCase: service.revokeInvitation, status: 204 },
  { method: "post", path: "/tokens", useCase: service.createToken, status: 201 },
  { method: "get", path: "/tokens", useCase: service.listTokens },
  { method: "delete", path: "/tokens/{id}", useCase: service.revokeToken, status: 204 },
  { method: "get", path: "/audit", useCase: service.listAudit },
];
