import type { ClientOptions } from "../http/client.ts";

/** GitHub's own hosts serve the API from a subdomain, an Enterprise Server from a sub-path. */
export function githubApi(url: string): Pick<ClientOptions, "apiUrl" | "paging" | "headers"> {
  const { host } = new URL(url);
  const hosted = host === "github.com" || host.endsWith(".ghe.com");
  return {
    apiUrl: hosted ? `https://api.${host}` : `${url}/api/v3`,
    paging: { parameter: "per_page", size: 100 },
    headers: { accept: "application/vnd.github+json", "x-github-api-version": "2022-11-28" },
  };
}
