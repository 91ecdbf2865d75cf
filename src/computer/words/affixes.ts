import { scanFile } from "./scan.ts";
import type { Symbols } from "./symbols.ts";

/** One way to inflect a word, and what a ranked list says of how much it is used. */
interface Suffix {
  /** In plain letters. */
  text: string;
  /** How many ranked headwords take it, and how many of the resulting forms are ranked too. */
  offered: number;
  used: number;
}

/** The endings that replace the last `dropped` letters of a headword that `fits`. */
export interface Inflection {
  fits: RegExp;
  dropped: number;
  endings: Suffix[];
}

/** A suffix rule: its flag, what it strips, what it adds, and how the headword must end. */
const SUFFIX = /^SFX +(\S+) +(\S+) +([^\s/]+)\S* +(\S+)|^FLAG (\w+)/gm;

/** A flag is one character, unless the file names one of these styles. */
const FLAG_STYLES: Readonly<Record<string, RegExp>> = { long: /../g, num: /\d+/g };

/** The suffix rules of a Hunspell spelling checker. Its prefixes and compounds are left out. */
export class Affixes {
  readonly #byFlag = new Map<string, Inflection[]>();
  #flag = /./g;

  async read(path: string, symbols: Symbols): Promise<void> {
    const known = new Map<string, Inflection>();
    await scanFile({ path, entry: SUFFIX, end: "\n" }, (match) => {
      const [, flag = "", strips = "", adds = "", condition = "", style] = match;
      if (style) this.#flag = FLAG_STYLES[style] ?? this.#flag;
      const text = adds === "0" ? "" : symbols.plain(adds);
      if (style || text === null) return;
      const key = `${flag} ${strips} ${condition}`;
      let inflection = known.get(key);
      if (!inflection) {
        const stripped = strips === "0" ? "" : strips;
        const fits = new RegExp(`$(?<=${condition})(?<=${stripped})`, "y");
        inflection = { fits, dropped: stripped.length, endings: [] };
        known.set(key, inflection);
        this.#byFlag.set(flag, [...(this.#byFlag.get(flag) ?? []), inflection]);
      }
      inflection.endings.push({ text, offered: 0, used: 0 });
    });
  }

  /** Those that a headword takes, as it is listed and with the flags listed after it. */
  inflectionsOf(headword: string, flags: string): Inflection[] {
    const taken: Inflection[] = [];
    for (const flag of flags.match(this.#flag) ?? []) {
      for (const inflection of this.#byFlag.get(flag) ?? []) {
        inflection.fits.lastIndex = headword.length;
        if (inflection.fits.test(headword)) taken.push(inflection);
      }
    }
    return taken;
  }
}
