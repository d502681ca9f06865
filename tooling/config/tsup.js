export const textLoaders = { ".md": "text", ".yml": "text", ".sql": "text" };

const library = {
  entry: ["src/index.ts"],
  format: "esm",
  target: "node20",
  loader: textLoaders,
  dts: true,
  clean: true,
};
export default library;

// All but native code is bundled, as one file loads far faster than hundreds. Splitting keeps what
// is imported lazily, such as a provider or the service, off the start-up path.
export function program(entry) {
  return {
    ...library,
    entry: [entry],
    dts: false,
    splitting: true,
    // A program that loads one of these depends on it. graphile-worker only mentions TypeScript.
    external: [/^@ast-grep\//, /^@electric-sql\/pglite/, "typescript"],
    banner: {
      js: 'import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);',
    },
    esbuildOptions(options) {
      options.conditions = ["@muster/source", "module"];
    },
  };
}
