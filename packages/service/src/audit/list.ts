import { listAuditEntries } from "@muster/store";
import * as z from "zod";
import { onlyRoot } from "../access/requirement.ts";
import { idInput } from "../input.ts";
import { pageInput, pageOf } from "../paging.ts";
import { useCase } from "../use-case.ts";

/** Root's alone: the log names repositories that an admin may have no right to know of. */
export const listAudit = useCase({
  name: "audit.list",
  summary: "Read who changed what",
  input: pageInput.extend({ actorId: idInput.optional(), subject: z.string().max(200).optional() }),
  output: pageOf(
    z.object({
      id: z.string(),
      actorId: z.string(),
      actorName: z.string(),
      action: z.string(),
      subject: z.string(),
      details: z.record(z.string(), z.unknown()),
      createdAt: z.date(),
    }),
  ),
  needs: onlyRoot,
  run: (query, context) => listAuditEntries(context.store.db, query),
});
