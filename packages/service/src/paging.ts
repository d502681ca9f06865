import { CURSOR } from "@muster/store";
import * as z from "zod";

/** The input of a list. Add its filters with `extend`. */
export const pageInput = z.strictObject({
  cursor: z.string().regex(CURSOR, "must be the nextCursor of an earlier page").optional(),
  limit: z.coerce.number().int().min(1).max(200).default(50),
});

export function pageOf<Item extends z.ZodType>(
  item: Item,
): z.ZodObject<{ items: z.ZodArray<Item>; nextCursor: z.ZodNullable<z.ZodString> }> {
  return z.object({ items: z.array(item), nextCursor: z.string().nullable() });
}
