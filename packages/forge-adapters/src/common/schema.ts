import { z } from "zod";

export const idSchema = z.union([z.number(), z.string()]).transform(String);

export const timeSchema = z.string().pipe(z.coerce.date());

/** Text that a forge gives as `null`, or leaves out, when it is empty. */
export const textSchema = z
  .string()
  .nullish()
  .transform((text) => text ?? "");

/** A list that a forge gives as `null`, or leaves out, when it is empty. */
export function listOf<T>(item: z.ZodType<T>): z.ZodType<T[]> {
  return z
    .array(item)
    .nullish()
    .transform((items) => items ?? []);
}

/** A forge's word for one of ours, with a fallback for words that it adds later. */
export function wordOf<const T>(words: Record<string, T>, fallback: NoInfer<T>): z.ZodType<T> {
  const known = new Map(Object.entries(words));
  return textSchema.transform((word) => known.get(word) ?? fallback);
}
