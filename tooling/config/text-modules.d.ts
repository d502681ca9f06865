// Prompts and scanner rules are imported as text; see `textLoaders` in tsup.js.
declare module "*.md" {
  const text: string;
  export default text;
}

declare module "*.yml" {
  const text: string;
  export default text;
}
