import { Refusal } from "../findings.ts";

/** A puzzle as the file has it, before it is cleaned and checked. */
export interface Draft {
  line: number;
  /** Undefined where the layout has no categories, and the pack's name is the hint. */
  category: string | undefined;
  phrase: string;
  /** Why the row is bad, if its layout already shows that. */
  fault?: string | undefined;
  /** Given when a workbook has several. */
  sheet?: string;
}

export interface Drafts {
  layout: string;
  drafts: Draft[];
}

export function badDraft(line: number, fault: string): Draft {
  return { line, category: undefined, phrase: "", fault };
}

export const ONE_A_LINE = "Write each puzzle on one line, as category:phrase.";
export const ADD_HEADER = "Add a header line that names the columns Category and Phrase.";

export function unreadLayout(name: string, fix = ONE_A_LINE, line: number | null = null): Refusal {
  return new Refusal(`This layout is not read: ${name}. ${fix}`, line);
}
