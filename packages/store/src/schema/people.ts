import type { Rank } from "@muster/core-domain";
import { boolean, pgTable, text } from "drizzle-orm/pg-core";
import { createdAt, id } from "./columns.ts";

export const users = pgTable("users", {
  id: id(),
  name: text().notNull(),
  email: text().notNull().unique(),
  emailVerified: boolean().notNull().default(false),
  image: text(),
  rank: text().$type<Rank>().notNull().default("user"),
  createdAt: createdAt(),
  updatedAt: createdAt(),
});
