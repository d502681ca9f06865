import { pruneQueue } from "@muster/store";
import * as z from "zod";
import { defineTask } from "./task.ts";

export const maintainDatabase = defineTask({
  name: "database.maintain",
  payload: z.object({}),
  everyMs: 10 * 60_000,
  async run(_payload, { store }) {
    await pruneQueue(store.db);
    await store.maintain();
  },
});
