import { z } from "zod";
import { Refusal } from "../refusal.ts";

export const snowflake = z.string().regex(/^\d{17,20}$/, "not a snowflake");

export function text(min: number, max: number) {
  return z.string().min(min).max(max);
}

export function allDifferent(values: unknown[]) {
  const given = values.filter((value) => value !== undefined);
  return new Set(given).size === given.length;
}

/** Parses part of a request, or refuses it as Discord does. */
export function parse<T>(schema: z.ZodType<T>, body: unknown) {
  const result = schema.safeParse(body);
  if (result.success) return result.data;
  const problems = result.error.issues.map(({ path, message }) => `${path.join(".")}: ${message}`);
  throw new Refusal("invalidBody", problems.join("; "));
}
