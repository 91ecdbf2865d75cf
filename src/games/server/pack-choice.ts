import { z } from "zod";
import { Refused } from "../../language/message.ts";
import type { Library, Requester } from "../../packs/library.ts";
import type { PackRef } from "../../packs/records.ts";

/**
 * A pack that an admin has picked for the daily or a schedule. It is kept by name, which outlasts
 * edits. `hidden` stops a public pack's name from leading to a hidden pack of the same name.
 */
export const packChoiceSchema = z.object({ name: z.string(), hidden: z.boolean() });
export type PackChoice = z.infer<typeof packChoiceSchema>;

/** Refuses a name that the requester cannot see. */
export async function choosePack(
  library: Library,
  requester: Requester,
  typed: string,
): Promise<PackChoice> {
  const { name, hidden } = await packNamed(library, requester, typed);
  return { name, hidden };
}

/** Null if there is no choice, or its pack has been removed. */
export async function chosenPack(
  library: Library,
  scopeId: string,
  choice: PackChoice | null,
): Promise<PackRef | null> {
  try {
    return choice && (await packNamed(library, { scopeId, isManager: choice.hidden }, choice.name));
  } catch (error) {
    if (error instanceof Refused) return null;
    throw error;
  }
}

async function packNamed(library: Library, requester: Requester, name: string): Promise<PackRef> {
  return (await library.choose(requester, { mode: "solo", puzzles: name, wheel: null })).pack;
}
