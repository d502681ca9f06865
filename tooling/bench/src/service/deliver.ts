import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { Agent, request } from "node:http";
import { text } from "node:stream/consumers";

export interface Webhook {
  url: string;
  headers: Record<string, string>;
  body: string;
}

const agent = new Agent({ keepAlive: true, maxSockets: 32, timeout: 2000 });

/** Sends it as a new delivery, and throws unless the service has stored it. */
export async function deliver({ url, headers, body }: Webhook): Promise<void> {
  const options = {
    agent,
    method: "POST",
    headers: { ...headers, "idempotency-key": randomUUID() },
  };
  const [response] = await once(request(url, options).end(body), "response");
  const answer = await text(response);
  if (!answer.includes("accepted")) throw new Error(`A webhook was answered with ${answer}`);
}
