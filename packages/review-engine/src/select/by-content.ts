import binaryExtensions from "binary-extensions";
import { extensionOf, languageOf } from "../syntax/languages.ts";

const SAMPLE_LENGTH = 8000;
const BINARY_EXTENSIONS = new Set(binaryExtensions);

/** Code that Muster has no grammar for. */
const OTHER_CODE = new Set(
  "sh bash zsh ps1 bat sql html vue svelte yml yaml json toml tf cs cc cpp hpp kt swift scala lua pl".split(
    " ",
  ),
);

/** A comment near the top, so that a generator which merely prints these words is still reviewed. */
const GENERATED_MARK =
  /^[ \t]*(?:\/\/|#|\/?\*|--|;|<!--).{0,200}?(?:@generated\b|\bgenerated\b.{0,200}\bdo not (?:edit|modify)\b)/im;

export function hasBinaryName(path: string): boolean {
  return BINARY_EXTENSIONS.has(extensionOf(path));
}

export function isCode(path: string): boolean {
  return languageOf(path) !== undefined || OTHER_CODE.has(extensionOf(path));
}

/** One NUL is enough for git, and would be enough to hide a script. Here it takes real noise. */
export function looksBinary(text: string): boolean {
  const sample = text.slice(0, SAMPLE_LENGTH);
  if (!sample.includes("\0") || sample.startsWith("#!")) return false;
  const readable = sample.replace(/[^\P{Cc}\s]|\uFFFD/gu, "");
  return readable.length < sample.length * 0.9;
}

export function looksGenerated(text: string): boolean {
  return GENERATED_MARK.test(text.slice(0, 2000).split("\n", 20).join("\n"));
}

export function looksMinified(text: string): boolean {
  const sample = text.slice(0, SAMPLE_LENGTH);
  return sample.length / sample.split("\n").length > 400;
}
