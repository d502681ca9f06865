import type { Rank } from "@muster/core-domain";
import { sql } from "drizzle-orm";
import { boolean, index, integer, json, pgTable, text, uniqueIndex } from "drizzle-orm/pg-core";
import { createdAt, id, instant } from "./columns.ts";

export const users = pgTable(
  "users",
  {
    id: id(),
    name: text().notNull(),
    email: text().notNull().unique(),
    emailVerified: boolean().notNull().default(false),
    image: text(),
    rank: text().$type<Rank>().notNull().default("user"),
    /** Came in as a member of an admitted group, and is a user only while that lasts. */
    admitted: boolean().notNull().default(false),
    createdAt: createdAt(),
    updatedAt: createdAt(),
  },
  (table) => [uniqueIndex("users_one_root").on(table.rank).where(sql`rank = 'root'`)],
);

export const userReference = () => text().references(() => users.id, { onDelete: "cascade" });

/** The shape is better-auth's. */
export const sessions = pgTable(
  "sessions",
  {
    id: id(),
    userId: userReference().notNull(),
    token: text().notNull().unique(),
    expiresAt: instant().notNull(),
    ipAddress: text(),
    userAgent: text(),
    createdAt: createdAt(),
    updatedAt: createdAt(),
  },
  (table) => [index().on(table.userId)],
);

/** What better-auth calls an account. Here it only ever holds a password's hash. */
export const passwords = pgTable("passwords", {
  id: id(),
  userId: userReference().notNull().unique(),
  accountId: text().notNull(),
  providerId: text().notNull().default("credential"),
  password: text().notNull(),
  createdAt: createdAt(),
  updatedAt: createdAt(),
});

export const apiTokens = pgTable(
  "api_tokens",
  {
    id: id(),
    userId: userReference().notNull(),
    name: text().notNull(),
    hash: text().notNull().unique(),
    expiresAt: instant(),
    createdAt: createdAt(),
  },
  (table) => [index().on(table.userId)],
);

/** A one-time link to choose a password. */
export const invitations = pgTable("invitations", {
  id: id(),
  hash: text().notNull().unique(),
  /** Null lets the holder choose. */
  email: text(),
  rank: text().$type<Rank>().notNull(),
  /** Set if the password is for a user who exists. */
  userId: userReference(),
  invitedBy: userReference(),
  expiresAt: instant().notNull(),
  createdAt: createdAt(),
});

export const signInAttempts = pgTable("sign_in_attempts", {
  key: text().primaryKey(),
  count: integer().notNull(),
  expiresAt: instant().notNull(),
});

export const auditEntries = pgTable(
  "audit_entries",
  {
    id: id(),
    /** Not a reference: an entry outlives its user. */
    actorId: text().notNull(),
    actorName: text().notNull(),
    action: text().notNull(),
    subject: text().notNull(),
    details: json().$type<Record<string, unknown>>().notNull(),
    createdAt: createdAt(),
  },
  (table) => [index().on(table.createdAt, table.id)],
);
