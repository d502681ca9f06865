import type { Effort, ForgeKind } from "@muster/core-domain";
import { boolean, pgTable, text, unique } from "drizzle-orm/pg-core";
import { createdAt, id } from "./columns.ts";
import { users } from "./people.ts";
import { providers } from "./providers.ts";

export const forges = pgTable("forges", {
  id: id(),
  kind: text().$type<ForgeKind>().notNull(),
  url: text().notNull().unique(),
  sealedToken: text().notNull(),
  createdAt: createdAt(),
});

/** On a repository, a null `autoReview` inherits all of these from its group. */
const automaticReview = () => ({
  autoReview: boolean(),
  /** Who set it up, and so whose key it runs on. */
  reviewerId: text().references(() => users.id, { onDelete: "set null" }),
  providerId: text().references(() => providers.id, { onDelete: "set null" }),
  model: text(),
  effort: text().$type<Effort>(),
});

const forgeId = () =>
  text()
    .notNull()
    .references(() => forges.id, { onDelete: "cascade" });

export const groups = pgTable(
  "groups",
  {
    id: id(),
    forgeId: forgeId(),
    path: text().notNull(),
    ...automaticReview(),
    createdAt: createdAt(),
  },
  (table) => [unique().on(table.forgeId, table.path)],
);

export const repos = pgTable(
  "repos",
  {
    id: id(),
    forgeId: forgeId(),
    groupId: text().references(() => groups.id, { onDelete: "set null" }),
    /** The forge's own id, which outlives a rename. */
    externalId: text().notNull(),
    path: text().notNull(),
    ...automaticReview(),
    signoffJob: text(),
    createdAt: createdAt(),
  },
  (table) => [unique().on(table.forgeId, table.externalId)],
);
