import type { Forge, ForgeKind } from "@muster/core-domain";

interface OAuthProvider {
  authorizationUrl: string;
  tokenUrl: string;
  scopes: string[];
}

const LAYOUTS: Record<
  ForgeKind,
  { authorize: string; token: string; me: string[]; groups: string[] }
> = {
  gitlab: {
    authorize: "oauth/authorize",
    token: "oauth/token",
    me: ["read_user"],
    groups: ["read_api"],
  },
  github: {
    authorize: "login/oauth/authorize",
    token: "login/oauth/access_token",
    me: ["read:user"],
    groups: ["read:org"],
  },
  gitea: {
    authorize: "login/oauth/authorize",
    token: "login/oauth/access_token",
    me: ["read:user"],
    groups: ["read:organization"],
  },
};

/** Where to get a user's token that is good for `users.me` and, if asked, for `groups`. */
export function oauthProviderOf(
  { kind, url }: Pick<Forge, "kind" | "url">,
  needs: { groups: boolean },
): OAuthProvider {
  const { authorize, token, me, groups } = LAYOUTS[kind];
  return {
    authorizationUrl: `${url}/${authorize}`,
    tokenUrl: `${url}/${token}`,
    scopes: needs.groups ? [...me, ...groups] : me,
  };
}
