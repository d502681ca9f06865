import type { UseCase } from "@muster/service";

/** A use case under `/api/v1`. Its input is the path's parameters, with the query or the body. */
export interface Route {
  method: "get" | "post" | "put" | "patch" | "delete";
  /** As in "/jobs/{id}". */
  path: string;
  useCase: UseCase;
  /** Default: 200. */
  status?: 201 | 202 | 204;
  /** Input fields that come in a header, as in `{ idempotencyKey: "Idempotency-Key" }`. */
  headers?: Record<string, string>;
}
