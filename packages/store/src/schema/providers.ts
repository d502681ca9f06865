import type { ProviderKind } from "@muster/core-domain";
import { pgTable, text, unique } from "drizzle-orm/pg-core";
import { createdAt, id } from "./columns.ts";
import { users } from "./people.ts";

export const providers = pgTable(
  "providers",
  {
    id: id(),
    userId: text()
      .notNull()
      .references(() => users.id, { onDelete: "cascade" }),
    name: text().notNull(),
    kind: text().$type<ProviderKind>().notNull(),
    sealedSecret: text().notNull(),
    baseUrl: text(),
    model: text(),
    createdAt: createdAt(),
  },
  (table) => [unique().on(table.userId, table.name)],
);
