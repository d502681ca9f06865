import { type ForgeKind, InputError, type ItemRef } from "@muster/core-domain";

export interface MergeRequestLocation extends ItemRef {
  kind: ForgeKind;
  /** The forge's own address, with any sub-path: the `url` for `createForge`. */
  forgeUrl: string;
}

/** What follows a repository's path in a merge request's URL. */
const ROUTES: [ForgeKind, RegExp][] = [
  ["gitlab", /\/-\/merge_requests\/([1-9]\d{0,9})(?:[/.]|$)/],
  ["gitlab", /(?<!\/-)\/merge_requests\/([1-9]\d{0,9})(?:[/.]|$)/],
  ["github", /(?<=[^/]\/[^/]+)\/pull\/([1-9]\d{0,9})(?:[/.]|$)/],
  ["gitea", /(?<=[^/]\/[^/]+)\/pulls\/([1-9]\d{0,9})(?:[/.]|$)/],
];

/**
 * Reads the URL of any page of a merge request. A sub-path looks like a group on GitLab, so a
 * GitLab that is installed under one needs `forgeUrl`.
 *
 * @throws InputError if it is no merge request's URL, or is not under `forgeUrl`.
 */
export function parseMergeRequestUrl(
  url: string,
  options: { forgeUrl?: string } = {},
): MergeRequestLocation {
  const page = normaliseUrl(url, "merge request");
  const root = options.forgeUrl ? normaliseUrl(options.forgeUrl, "forge") : new URL(page).origin;
  if (!page.startsWith(`${root}/`)) throw new InputError(`${page} is not under ${root}.`);
  const path = page.slice(root.length);

  for (const [kind, route] of ROUTES) {
    const match = route.exec(path);
    const names = path.slice(1, match?.index).split("/");
    if (!match || names.length < 2 || !names.every((name) => /^[\w.+-]+$/.test(name))) continue;
    const subPath = kind === "gitlab" ? [] : names.splice(0, names.length - 2);
    const forgeUrl = [root, ...subPath].join("/");
    return { kind, forgeUrl, repo: names.join("/"), number: Number(match[1]) };
  }
  throw new InputError(
    `${page} is not a merge request's URL, which ends in /-/merge_requests/N, /pull/N or /pulls/N.`,
  );
}

/** Origin and path, with no trailing slash. Errors never quote `url`: it may hold a password. */
export function normaliseUrl(url: string, what: string): string {
  const parsed = URL.canParse(url) ? new URL(url) : undefined;
  if (parsed?.protocol !== "https:" && parsed?.protocol !== "http:") {
    throw new InputError(`The ${what}'s URL must be a whole http:// or https:// address.`);
  }
  if (parsed.username || parsed.password) {
    throw new InputError(`The ${what}'s URL must not hold a user name or password.`);
  }
  return [parsed.origin, ...parsed.pathname.split("/").filter(Boolean)].join("/");
}
