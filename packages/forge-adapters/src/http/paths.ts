import { InputError } from "@muster/core-domain";

/** A value as one segment of a URL's path, which it cannot leave. */
export function segment(value: string | number): string {
  if (/^\.{0,2}$/.test(String(value))) throw new InputError(`"${value}" is not a usable name.`);
  // Brackets are legal in a URL, but would end a Markdown link.
  return encodeURIComponent(value).replaceAll("(", "%28").replaceAll(")", "%29");
}

/** A path that keeps its slashes. */
export function segments(path: string): string {
  return path.split("/").map(segment).join("/");
}
