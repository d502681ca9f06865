import type { Socket } from "node:net";
import { type PGlite, protocol } from "@electric-sql/pglite";
import { createFrameReader, STARTUP, typeOf } from "./frames.ts";

const QUERY = "Q";
const SYNC = "S";
const NOTIFICATION = "A";
const TERMINATE = "X";
const READY_OUTSIDE_TRANSACTION = Buffer.from("Z\0\0\0\x05I", "latin1");
/** The start of a query, or of an unnamed statement. */
const LISTENING = /^([QP]).{4}\0?(listen|LISTEN|unlisten|UNLISTEN) /s;

interface Client {
  socket: Socket;
  inbox: Buffer[];
}

/**
 * Shares PGlite's one backend among connections. A client keeps it until it is ready for a query
 * outside a transaction; notifications go to every client that listens.
 */
export function createFront(backend: PGlite): (socket: Socket) => void {
  const waiting = new Set<Client>();
  const listeners = new Set<Socket>();
  let owner: Client | undefined;

  function takeTurns(): void {
    for (;;) {
      const client: Client | undefined = owner ?? waiting.values().next().value;
      if (!client || client.inbox.length === 0) return;
      waiting.delete(client);
      owner = exchange(client) ? undefined : client;
      if (client.inbox.length > 0) waiting.add(client);
    }
  }

  /** Runs the client's messages up to the end of a request. True if it is done with the backend. */
  function exchange({ socket, inbox }: Client): boolean {
    const end = inbox.findIndex((frame) => [STARTUP, QUERY, SYNC].includes(typeOf(frame)));
    const request = inbox.splice(0, end === -1 ? inbox.length : end + 1);
    const output = backend.execProtocolRawSync(
      Buffer.concat(request.map((frame) => trackListening(frame, socket))),
    );
    const replies = createFrameReader()(Buffer.from(output));
    socket.cork();
    for (const reply of replies) {
      for (const to of typeOf(reply) === NOTIFICATION ? listeners : [socket]) to.write(reply);
    }
    socket.uncork();
    return replies.at(-1)?.equals(READY_OUTSIDE_TRANSACTION) ?? false;
  }

  /** One client's UNLISTEN would deafen all of them, so it is not passed on. */
  function trackListening(frame: Buffer, socket: Socket): Uint8Array {
    const [, type, verb] = LISTENING.exec(frame.toString("latin1", 0, 16)) ?? [];
    if (!verb) return frame;
    if (verb.toLowerCase() === "listen") {
      listeners.add(socket);
      return frame;
    }
    return type === QUERY ? protocol.serialize.query("") : protocol.serialize.parse({ text: "" });
  }

  return (socket) => {
    const client: Client = { socket, inbox: [] };
    const read = createFrameReader();
    socket.on("data", (chunk) => {
      for (const frame of read(chunk)) {
        if (typeOf(frame) === TERMINATE) socket.end();
        else client.inbox.push(frame);
      }
      if (client.inbox.length > 0) waiting.add(client);
      takeTurns();
    });
    socket.on("close", () => {
      waiting.delete(client);
      listeners.delete(socket);
      if (owner !== client || !backend.ready) return;
      backend.execProtocolRawSync(protocol.serialize.sync());
      backend.execProtocolRawSync(protocol.serialize.query("rollback"));
      owner = undefined;
      takeTurns();
    });
  };
}
