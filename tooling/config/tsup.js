export const textLoaders = { ".md": "text", ".yml": "text", ".sql": "text" };

export default {
  entry: ["src/index.ts"],
  format: "esm",
  target: "node20",
  loader: textLoaders,
  dts: true,
  clean: true,
};
