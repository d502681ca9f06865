import { type Hit, spansOf } from "./span.ts";

/** Tokens that the preset lacks or misses. Of each match, only the first group is secret. */
const TOKENS: Record<string, RegExp> = {
  "Anthropic key": /(sk-ant-[a-z]{3,5}\d\d-[\w-]{80,200})/g,
  "AWS secret key":
    /secret_?access_?key["']?\s{0,40}(?:=>|[:=])\s{0,40}["']?([a-z\d/+]{39}[/+])(?![\w/+])/gi,
  "GitLab token": /\b(gl(?:rt|dt|ptt|cbt|oas|agent)-[\w-]{20,300})/g,
  "npm token": /:_authToken ?= ?"?([\w+/=.-]{30,2000})/g,
  "OpenRouter key": /(sk-or-v1-[\da-f]{64})/g,
  "Stripe key": /\b([sr]k_live_[A-Za-z\d]{24,200})/g,
  // For any scheme and host. Asking for a letter and a digit leaves out words and variables.
  "URL password":
    /:\/\/[\w.%+-]{0,100}:((?=[^@\d]{0,200}\d)(?=[^@a-z]{0,200}[a-z])\w[\w.%+!*~=-]{9,200})(?=@\w)/gi,
};

/** Between its armour a key may have headers, quotes and comment marks, but no brackets: no code. */
const PRIVATE_KEY =
  /-----BEGIN [A-Z\d ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?:[\w\s+/=\\"'`,.:#*]|-(?!----(?:BEGIN|END))){60,20000}(-----END [A-Z\d ]{1,40}-----)?/g;
const KEY_LINE = /[A-Za-z\d+/=]{60,}/g;

export function runOwnRules(text: string): Hit[] {
  const tokens = Object.entries(TOKENS).flatMap(([label, pattern]) =>
    Array.from(text.matchAll(pattern), ({ 0: match, 1: token = "", index }) => {
      const end = index + match.length;
      return { label, start: end - token.length, end };
    }),
  );
  return [...tokens, ...privateKeys(text)];
}

/** The preset misses EC, Ed25519, PGP and encrypted keys, and any that is quoted or cut short. */
function privateKeys(text: string): Hit[] {
  return Array.from(text.matchAll(PRIVATE_KEY)).flatMap(({ 0: block, 1: footer, index }) => {
    const lastLine = spansOf(KEY_LINE, block).at(-1);
    if (!lastLine) return [];
    const length = footer ? block.length : lastLine.end;
    return [{ label: "Private key", start: index, end: index + length }];
  });
}
