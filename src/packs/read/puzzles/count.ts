import { Refusal } from "../findings.ts";
import { loneNumber } from "../source/lines.ts";
import { counted, figure } from "../wording.ts";

export interface Count {
  line: number;
  value: number;
}

export function countOn(first: { line: number } | undefined, text = ""): Count | undefined {
  const value = loneNumber(text);
  return first && value !== undefined ? { line: first.line, value } : undefined;
}

export function checkCount(count: Count | undefined, found: number): void {
  if (!count || count.value === found) return;
  throw new Refusal(
    `The count line says ${figure(count.value)}, but the file has ${counted(found, "puzzle line")} after it. Correct the count or delete it.`,
    count.line,
  );
}
