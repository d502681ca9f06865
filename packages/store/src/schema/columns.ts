import { randomUUID } from "node:crypto";
import { text, timestamp } from "drizzle-orm/pg-core";

export const id = () => text().primaryKey().$defaultFn(randomUUID);

/** To the millisecond, so that a value survives a trip through a `Date` or a cursor. */
export const instant = () => timestamp({ withTimezone: true, precision: 3 });

export const createdAt = () => instant().notNull().defaultNow();
