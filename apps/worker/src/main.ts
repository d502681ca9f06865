import { serveMonitoring } from "@muster/http-api";
import { runService, workQueue } from "@muster/service";

await runService([serveMonitoring, workQueue]);
