import { HTTPException } from "hono/http-exception";
import type { ContentfulStatusCode } from "hono/utils/http-status";

/** Ends the request with the forge's own error document. */
export function refuse(status: ContentfulStatusCode, body: object): never {
  throw new HTTPException(status, { res: Response.json(body, { status }) });
}
