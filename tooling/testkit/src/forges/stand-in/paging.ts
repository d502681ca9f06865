export interface Page<Row> {
  readonly rows: Row[];
  readonly number: number;
  readonly size: number;
  readonly next?: number;
  /** The `Link` header's value; empty if there is only one page. */
  readonly link: string;
}

const largestPage = 100;

export function pageOf<Row>(rows: readonly Row[], address: string, defaultSize: number): Page<Row> {
  const url = new URL(address);
  const number = Number(url.searchParams.get("page")) || 1;
  const size = Math.min(Number(url.searchParams.get("per_page")) || defaultSize, largestPage);
  const next = number * size < rows.length ? number + 1 : undefined;
  const link = Object.entries({ prev: number - 1, next })
    .filter(([, page]) => page)
    .map(([relation, page]) => {
      url.searchParams.set("page", String(page));
      return `<${url}>; rel="${relation}"`;
    })
    .join(", ");
  return { rows: rows.slice((number - 1) * size, number * size), number, size, next, link };
}
