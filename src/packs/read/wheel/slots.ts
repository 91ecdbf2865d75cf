import { LIMITS } from "../../limits.ts";
import { Refusal } from "../findings.ts";
import { figure } from "../wording.ts";

/** A wedge as the file has it, before it is checked. */
export interface Slot {
  line: number;
  text: string;
  /** Why it is bad, if its layout already shows that. */
  fault?: string | undefined;
}

export interface Slots {
  layout: string;
  slots: Slot[];
}

export function tooManyWedges(): Refusal {
  return new Refusal(
    `The wheel has more than ${figure(LIMITS.wedges)} wedges, the limit. Remove some.`,
  );
}

export function unreadWheel(name: string, line: number | null = null): Refusal {
  return new Refusal(`This layout is not read: ${name}. Write one wedge on each line.`, line);
}
