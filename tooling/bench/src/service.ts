// npm run bench:service -- [--seconds 20] [--runs 9] [--reviews 100]
import { parseArgs } from "node:util";
import { measureCrowd } from "./service/crowd.ts";
import { measureFirstRequest } from "./service/first-request.ts";
import { measureWebhooks } from "./service/webhooks.ts";
import { printTable } from "./table.ts";

const { values } = parseArgs({
  options: {
    seconds: { type: "string", default: "20" },
    runs: { type: "string", default: "9" },
    reviews: { type: "string", default: "100" },
  },
});

printTable([
  ...(await measureWebhooks(Number(values.seconds))),
  ...(await measureFirstRequest(Number(values.runs))),
  ...(await measureCrowd(Number(values.reviews))),
]);
