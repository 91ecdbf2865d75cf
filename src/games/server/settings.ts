import { z } from "zod";
import { LANGUAGES, type Language } from "../../engine/vocabulary.ts";
import { languageOfLocale } from "../../language/translator.ts";
import { readLeniently } from "../../store/lenient.ts";
import { defineRecord, put } from "../../store/record.ts";
import type { Store } from "../../store/store.ts";
import type { Transaction } from "../../store/transaction.ts";
import type { Log } from "../../support/log.ts";
import { timeZoneNamed } from "../daily/calendar.ts";
import { isDmScope } from "../request.ts";
import { packChoiceSchema } from "./pack-choice.ts";

export const BOARD_STYLES = ["text", "picture"] as const;
export type BoardStyle = (typeof BOARD_STYLES)[number];
export const THEMES = ["night", "day"] as const;
/** `turn` pings each player as their turn begins. `slow` pings only one who is keeping others waiting. */
export const PING_SETTINGS = ["turn", "slow"] as const;
export const TURN_SECONDS = { shortest: 10, longest: 86_400 } as const;

const settingsSchema = z.object({
  /** 0 turns the clock off. */
  turnSeconds: z.int().nonnegative(),
  timeZone: z.string().refine((name) => name === "UTC" || timeZoneNamed(name) !== null),
  style: z.enum(BOARD_STYLES),
  theme: z.enum(THEMES),
  animate: z.boolean(),
  /** Null follows the server's Discord locale. */
  language: z.enum(LANGUAGES).nullable(),
  pings: z.enum(PING_SETTINGS),
  /** The daily's pack. Null is the bundled one. */
  dailyPuzzles: packChoiceSchema.nullable(),
  /** Where the set-up panel's daily post and game night go. */
  gamesChannelId: z.string().nullable(),
  /** Given to each week's champion. */
  championRoleId: z.string().nullable(),
  /** The role that may host games and review suggestions. Null lets anyone host. */
  hostRoleId: z.string().nullable(),
});
export type ServerSettings = z.infer<typeof settingsSchema>;

const DEFAULTS: ServerSettings = {
  turnSeconds: 120,
  timeZone: "UTC",
  style: "text",
  theme: "night",
  animate: false,
  language: null,
  pings: "turn",
  dailyPuzzles: null,
  gamesChannelId: null,
  championRoleId: null,
  hostRoleId: null,
};

/** Friends in a DM take their turns when they like, and could not turn a clock off. */
function defaultsFor(scopeId: string): ServerSettings {
  return isDmScope(scopeId) ? { ...DEFAULTS, turnSeconds: 0 } : DEFAULTS;
}

const settingsRecord = defineRecord({
  kind: "settings",
  version: 3,
  schema: settingsSchema,
  upgrades: {
    1: (old) => ({ ...(old as object), theme: "night", animate: false, language: null }),
    2: (old) => ({ ...DEFAULTS, ...(old as object) }),
  },
});

/** Each server's settings, kept in memory because every move needs them. */
export class Settings {
  readonly #deps: { store: Store; log: Log };
  readonly #known = new Map<string, Promise<ServerSettings>>();
  readonly #locales = new Map<string, Language>();

  constructor(deps: { store: Store; log: Log }) {
    this.#deps = deps;
  }

  of(scopeId: string): Promise<ServerSettings> {
    const known = this.#known.get(scopeId);
    if (known) return known;
    const reading = readLeniently(this.#deps, settingsRecord.at(scopeId)).then(
      (stored) => stored ?? defaultsFor(scopeId),
      (error: unknown) => {
        this.#known.delete(scopeId);
        throw error;
      },
    );
    this.#known.set(scopeId, reading);
    return reading;
  }

  /** Discord gives a server's locale when it connects, and with each interaction. */
  noteLocale(scopeId: string, locale: string | null): void {
    const language = languageOfLocale(locale);
    if (language && language !== "en") this.#locales.set(scopeId, language);
    else this.#locales.delete(scopeId);
  }

  /** The language of a server's public messages. */
  async languageOf(scopeId: string): Promise<Language> {
    return this.languageIn(scopeId, await this.of(scopeId));
  }

  /** The same, for a caller that already has the server's settings. */
  languageIn(scopeId: string, { language }: ServerSettings): Language {
    return language ?? this.#locales.get(scopeId) ?? "en";
  }

  async change(
    transaction: Transaction,
    changed: Partial<ServerSettings>,
  ): Promise<ServerSettings> {
    const { scopeId } = transaction;
    const { store } = this.#deps;
    const slot = settingsRecord.at(scopeId);
    const settings = { ...((await store.read(slot)) ?? defaultsFor(scopeId)), ...changed };
    transaction.add([put(slot, settings)]);
    try {
      await transaction.commit();
    } finally {
      this.#known.delete(scopeId);
    }
    return settings;
  }

  forget(scopeId: string): void {
    this.#known.delete(scopeId);
    this.#locales.delete(scopeId);
  }
}
