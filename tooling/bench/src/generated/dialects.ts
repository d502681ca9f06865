/** The names and the number from which a piece of code is made. */
export interface Parts {
  name: string;
  field: string;
  /** A function of another module. */
  helper: string;
  limit: number;
}

export interface Dialect {
  path(folder: string, name: string): string;
  header(folder: string): string;
  define(parts: Parts, body: string): string;
  /** Each gives a few lines of a function's body. */
  statements: ((parts: Parts) => string)[];
}

const typescript: Dialect = {
  path: (folder, name) => `web/src/${folder}/${name}.ts`,
  header: () => 'import type { Context, Entry } from "../types.ts";',
  define: ({ name, field }, body) => `/** Works out the ${field} that is due. */
export async function ${name}(ctx: Context, entries: Entry[]): Promise<number> {
  let total = 0;
${body}
  return total;
}`,
  statements: [
    ({ field, helper, limit }) => `  const ${field}${limit} = await ${helper}(ctx, entries);
  total += Math.min(${field}${limit}, ${limit});`,
    ({ field, limit }) => `  for (const entry of entries.slice(0, ${limit})) {
    if (entry.${field} === undefined) continue;
    total += entry.${field} * ctx.rates.${field};
  }`,
    ({ field, limit }) => `  if (total > ctx.limits.${field} + ${limit}) {
    throw new RangeError("${field} is over by ${limit}");
  }`,
  ],
};

const python: Dialect = {
  path: (folder, name) => `service/${folder}/${name}.py`,
  header: () => "from service.types import Context, Entry",
  define: ({ name, field }, body) => `def ${name}(ctx: Context, entries: list[Entry]) -> int:
    """Works out the ${field} that is due."""
    total = 0
${body}
    return total`,
  statements: [
    ({ field, helper, limit }) => `    ${field}_${limit} = ${helper}(ctx, entries)
    total += min(${field}_${limit}, ${limit})`,
    ({ field, limit }) => `    for entry in entries[:${limit}]:
        if entry.${field} is not None:
            total += entry.${field} * ctx.rates["${field}"]`,
    ({ field, limit }) => `    if total > ctx.limits["${field}"] + ${limit}:
        raise ValueError("${field} is over by ${limit}")`,
  ],
};

const go: Dialect = {
  path: (folder, name) => `worker/${folder}/${name}.go`,
  header: (folder) => `package ${folder}\n\nimport "errors"`,
  define: ({ name, field }, body) => `// ${name} works out the ${field} that is due.
func ${name}(ctx *Context, entries []Entry) (int, error) {
\ttotal := 0
${body}
\treturn total, nil
}`,
  statements: [
    ({ field, helper, limit }) => `\t${field}${limit}, err := ${helper}(ctx, entries)
\tif err != nil {
\t\treturn 0, err
\t}
\ttotal += min(${field}${limit}, ${limit})`,
    ({ field, limit }) => `\tfor _, entry := range entries[:${limit}] {
\t\ttotal += entry.${field} * ctx.rates["${field}"]
\t}`,
    ({ field, limit }) => `\tif total > ctx.limits["${field}"]+${limit} {
\t\treturn 0, errors.New("${field} is over by ${limit}")
\t}`,
  ],
};

export const DIALECTS = [typescript, python, go];
