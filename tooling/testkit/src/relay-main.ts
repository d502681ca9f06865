import { parseArgs } from "node:util";
import { startRelay } from "./relay/relay.ts";

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { port: { type: "string", default: "0" } },
});
const [folder] = positionals;
if (folder === undefined) {
  console.error("Usage: relay-main.ts FOLDER [--port PORT]");
  process.exit(2);
}

const relay = await startRelay(folder, {
  port: Number(values.port),
  onRequest: (file) => console.error(`Waiting for a reply to ${file}`),
});
for (const [name, value] of Object.entries(relay.env)) console.log(`export ${name}=${value}`);
