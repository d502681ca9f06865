import { randomInt } from "node:crypto";
import { once } from "node:events";
import { chmod, mkdir, mkdtemp, readdir, rm, symlink } from "node:fs/promises";
import { connect, createServer, type Socket } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

/** Postgres clients look for a socket by this name, followed by a port. */
const SOCKET_PREFIX = ".s.PGSQL.";
/** A socket's whole path has at most 103 bytes on macOS. */
const LONGEST_FOLDER = 88;

export interface SocketAddress {
  host: string;
  port: number;
}

export interface FolderLock {
  /** The socket of the process that holds the folder. */
  address: SocketAddress;
  /** False if that is another process. */
  held: boolean;
  /** Connections wait until this is called. */
  serve(accept: (socket: Socket) => void): void;
  release(): Promise<void>;
}

/**
 * The database's socket is also the lock on its folder, as the kernel closes it however a process
 * ends. Each process listens on its own before it looks for others, so two cannot miss each other.
 */
export async function lockFolder(dataDir: string): Promise<FolderLock> {
  const folder = resolve(dataDir, "run");
  await mkdir(folder, { recursive: true, mode: 0o700 });
  await chmod(folder, 0o700);
  const alias = Buffer.byteLength(folder) > LONGEST_FOLDER ? await shortAlias(folder) : undefined;
  const host = alias ? join(alias, "run") : folder;

  const sockets = new Set<Socket>();
  let accept: ((socket: Socket) => void) | undefined;
  const server = createServer((socket) => {
    sockets.add(socket);
    socket.on("error", () => socket.destroy()).on("close", () => sockets.delete(socket));
    accept?.(socket);
  });
  const port = randomInt(1024, 65_536);
  await once(server.listen(join(host, SOCKET_PREFIX + port)), "listening");

  async function stopListening(): Promise<void> {
    const closed = [...sockets].map((socket) => once(socket.destroy(), "close"));
    await Promise.all([...closed, new Promise((done) => server.close(done))]);
  }

  const rival = await findRival(host, port);
  if (rival !== undefined) await stopListening();
  return {
    address: { host, port: rival ?? port },
    held: rival === undefined,
    serve(handler) {
      accept = handler;
      for (const socket of sockets) handler(socket);
    },
    async release() {
      await stopListening();
      if (alias) await rm(alias, { recursive: true, force: true });
    },
  };
}

async function shortAlias(folder: string): Promise<string> {
  const alias = await mkdtemp(join(tmpdir(), "muster-"));
  await symlink(folder, join(alias, "run"));
  return alias;
}

/** Also clears away the sockets of processes that were killed. */
async function findRival(host: string, ownPort: number): Promise<number | undefined> {
  for (const name of await readdir(host)) {
    const port = Number(name.slice(SOCKET_PREFIX.length));
    if (port === ownPort) continue;
    if (await answers(join(host, name))) return port;
    await rm(join(host, name), { force: true });
  }
  return undefined;
}

async function answers(path: string): Promise<boolean> {
  const socket = connect(path);
  return once(socket, "connect")
    .then(
      () => true,
      ({ code }) => !["ECONNREFUSED", "ENOENT", "ENOTSOCK"].includes(code),
    )
    .finally(() => socket.destroy());
}
