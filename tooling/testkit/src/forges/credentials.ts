/** The token of a request, wherever one of the forges would look for it. */
export function tokenOf(request: Request): string | undefined {
  const [scheme, value] = request.headers.get("authorization")?.split(" ") ?? [];
  if (scheme?.toLowerCase() === "basic" && value) return atob(value).split(":")[1];
  return value ?? request.headers.get("private-token") ?? undefined;
}

export function withCredentials(url: string, login: string, token: string): string {
  return Object.assign(new URL(url), { username: login, password: token }).href;
}
