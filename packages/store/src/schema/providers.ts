import type { Depth, Effort, ProviderKind } from "@muster/core-domain";
import { pgTable, text, unique } from "drizzle-orm/pg-core";
import { createdAt, id } from "./columns.ts";
import { users } from "./people.ts";

const key = () => ({
  id: id(),
  kind: text().$type<ProviderKind>().notNull(),
  sealedSecret: text().notNull(),
  baseUrl: text(),
  createdAt: createdAt(),
});

const userId = () => text().references(() => users.id, { onDelete: "cascade" });

export const providers = pgTable(
  "providers",
  { ...key(), userId: userId().notNull(), name: text().notNull(), model: text() },
  (table) => [unique().on(table.userId, table.name)],
);

/** The instance review key: at most one row. */
export const reviewKeys = pgTable("review_keys", key());

/** What a user's jobs run with, unless they pick something else. */
export const preferences = pgTable("preferences", {
  userId: userId().primaryKey(),
  providerId: text().references(() => providers.id, { onDelete: "set null" }),
  model: text(),
  effort: text().$type<Effort>(),
  depth: text().$type<Depth>(),
});
