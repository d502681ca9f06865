import { serveApi } from "@muster/http-api";
import { runService } from "@muster/service";

await runService([serveApi]);
