import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";

export type Handler = (request: Request) => Response | Promise<Response>;

export interface Loopback {
  readonly origin: string;
  readonly port: number;
  serve(handler: Handler): void;
  close(): Promise<void>;
}

/** Takes a free port before it has a handler, because a forge must know its own address. */
export async function listenOnLoopback(): Promise<Loopback> {
  const server = createServer({ keepAliveTimeout: 0 }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  return {
    origin: `http://127.0.0.1:${port}`,
    port,
    serve(handler) {
      server.on("request", getRequestListener(handler, { overrideGlobalObjects: false }));
    },
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}

/** For a program that must be told its port. */
export async function freePort(): Promise<number> {
  const spare = await listenOnLoopback();
  await spare.close();
  return spare.port;
}
