import library from "../../tooling/config/tsup.js";

// All but the native parsers is bundled, as one file loads far faster than hundreds. Splitting
// keeps what is imported lazily, such as a provider or the forge adapters, off the start-up path.
export default {
  ...library,
  entry: ["src/muster.ts"],
  dts: false,
  splitting: true,
  banner: {
    js: 'import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);',
  },
  esbuildOptions(options) {
    options.conditions = ["@muster/source", "module"];
  },
};
