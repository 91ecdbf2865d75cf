// Reads a Hunspell spelling checker's headwords and suffix rules. Prefixes and compounds are left out.
import type { Symbols } from "../../src/computer/words/symbols.ts";
import { addTo, entriesIn } from "./lists.ts";

/** A word as a dictionary lists it. */
export interface Headword {
  /** In plain letters. */
  text: string;
  isName: boolean;
  inflections: readonly Inflection[];
  /** How many times likelier than usual it is, where its source has some sign of that. */
  odds?: number;
}

export interface Ending {
  text: string;
}

/** The endings that replace the last `dropped` letters of a headword that `fits`. */
export interface Inflection {
  fits: RegExp;
  dropped: number;
  /** In plain letters. Headwords that follow the same rule share these objects. */
  endings: Ending[];
}

/** A suffix rule: its flag, what it strips, what it adds, and how the headword must end. */
const SUFFIX = /^SFX +(\S+) +(\S+) +([^\s/]+)\S* +(\S+)|^FLAG (\w+)/gm;

/** A flag is one character, unless the file names one of these styles. */
const FLAG_STYLES: Readonly<Record<string, RegExp>> = { long: /../g, num: /\d+/g };

/** A headword, and the flags of the suffix rules that it follows. */
const HEADWORD = /^([^\s/]{2,})(?:\/(\S*)|$)/gm;

export function readHunspell(name: string, symbols: Symbols): Headword[] {
  const { byFlag, flagPattern } = readSuffixes(name, symbols);
  const headwords: Headword[] = [];
  for (const [, listed = "", flags = ""] of entriesIn(name, "index.dic", HEADWORD)) {
    const text = symbols.plain(listed);
    if (!text) continue;
    const inflections: Inflection[] = [];
    for (const flag of flags.match(flagPattern) ?? []) {
      for (const inflection of byFlag.get(flag) ?? []) {
        inflection.fits.lastIndex = listed.length;
        if (inflection.fits.test(listed)) inflections.push(inflection);
      }
    }
    headwords.push({ text, isName: /^\p{Lu}/u.test(listed), inflections });
  }
  return headwords;
}

function readSuffixes(
  name: string,
  symbols: Symbols,
): { byFlag: Map<string, Inflection[]>; flagPattern: RegExp } {
  const byFlag = new Map<string, Inflection[]>();
  const byRule = new Map<string, Inflection>();
  let flagPattern = /./g;
  for (const match of entriesIn(name, "index.aff", SUFFIX)) {
    const [, flag = "", strips = "", adds = "", condition = "", style] = match;
    if (style) flagPattern = FLAG_STYLES[style] ?? flagPattern;
    const text = adds === "0" ? "" : symbols.plain(adds);
    if (style || text === null) continue;
    const rule = `${flag} ${strips} ${condition}`;
    let inflection = byRule.get(rule);
    if (!inflection) {
      const stripped = strips === "0" ? "" : strips;
      const fits = new RegExp(`$(?<=${condition})(?<=${stripped})`, "y");
      inflection = { fits, dropped: stripped.length, endings: [] };
      byRule.set(rule, inflection);
      addTo(byFlag, flag, inflection);
    }
    inflection.endings.push({ text });
  }
  return { byFlag, flagPattern };
}
