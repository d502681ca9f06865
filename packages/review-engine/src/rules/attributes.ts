import { splitLines } from "@muster/git-workspace";
import { fileMatcher, folderOf, type PathTest } from "./globs.ts";

/** True or false where .gitattributes says so; undefined where it is silent. */
export interface Attributes {
  generated?: boolean;
  vendored?: boolean;
}

const ATTRIBUTE = /^([-!]?)(?:linguist|gitlab)-(generated|vendored)(?:=(\w+))?$/;

/** `files` are .gitattributes files, outermost first, as later lines win. */
export function attributeReader(
  files: readonly { path: string; text: string }[],
): (path: string) => Attributes {
  const rules: { matches: PathTest; attributes: Attributes }[] = [];
  for (const file of files) {
    const folder = folderOf(file.path);
    for (const line of splitLines(file.text)) {
      const [, quoted, plain, rest = ""] = /^\s*(?:"([^"]+)"|([^\s#]\S*))\s(.*)/.exec(line) ?? [];
      const attributes = parseAttributes(rest);
      if (Object.keys(attributes).length === 0) continue;
      const matches = fileMatcher(quoted ?? plain ?? "");
      rules.push({
        matches: (path) => path.startsWith(folder) && matches(path.slice(folder.length)),
        attributes,
      });
    }
  }
  return (path) =>
    Object.assign({}, ...rules.filter((rule) => rule.matches(path)).map((rule) => rule.attributes));
}

function parseAttributes(text: string): Attributes {
  const attributes: Attributes = {};
  for (const word of text.toLowerCase().split(/\s+/)) {
    const [, sign, name, value] = ATTRIBUTE.exec(word) ?? [];
    if (name !== "generated" && name !== "vendored") continue;
    attributes[name] = sign === "!" ? undefined : sign === "" && value !== "false";
  }
  return attributes;
}
