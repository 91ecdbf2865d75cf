import { z } from "zod";
import type { Language } from "../../engine/vocabulary.ts";
import { refused } from "../../language/message.ts";
import type { Library } from "../../packs/library.ts";
import { UnreadableRecord } from "../../store/errors.ts";
import { defineRecord, put, remove } from "../../store/record.ts";
import type { Store } from "../../store/store.ts";
import type { Transactions } from "../../store/transaction.ts";
import { DAY, MINUTE, SECOND } from "../../support/time.ts";
import type { Champions } from "../champions/champions.ts";
import { timeZoneNamed } from "../daily/calendar.ts";
import type { Daily } from "../daily/daily.ts";
import type { MatchManager } from "../matches/manager.ts";
import { isDmScope, type Request } from "../request.ts";
import type { Schedules } from "../schedules/schedules.ts";
import type { ScreenLinks } from "../screen-links.ts";
import type { Standings } from "../standings/standings.ts";
import type { ServerSettings, Settings } from "./settings.ts";

const ownerRecord = defineRecord({
  kind: "owner",
  version: 1,
  schema: z.object({ applicationId: z.string() }),
});

/** When a DM, a group or a server without the bot was last used, to within a day. */
const lastUseRecord = defineRecord({
  kind: "used",
  version: 1,
  schema: z.object({ at: z.int() }),
});

/** A year, and the day by which the record can be behind. */
const KEEP_UNUSED_MS = 366 * DAY;

/** Recently confirmed resets, kept until their buttons expire. */
const resetsRecord = defineRecord({
  kind: "resets",
  version: 1,
  schema: z.array(z.object({ id: z.string(), askedAt: z.int() })),
});

const RESET_OPEN_MS = 15 * MINUTE;
/** Clearing many thousands of members takes longer than a move does. */
const RESET_DEADLINE_MS = 30 * SECOND;

/** A reset that has been asked for, and waits to be confirmed. */
export interface Reset {
  id: string;
  askedAt: number;
  /** Null is everyone. */
  memberId: string | null;
}

interface Dependencies {
  store: Store;
  transactions: Transactions;
  matches: MatchManager;
  screenLinks: ScreenLinks;
  settings: Settings;
  standings: Standings;
  daily: Daily;
  schedules: Schedules;
  champions: Champions;
  library: Library;
}

/** Changes that span several kinds of record: settings, resets, and deleting a member or a server. */
export class Housekeeping {
  readonly #deps: Dependencies;

  constructor(deps: Dependencies) {
    this.#deps = deps;
  }

  async configure(scopeId: string, changed: Partial<ServerSettings>): Promise<ServerSettings> {
    const { transactions, settings, daily, schedules, champions } = this.#deps;
    const asked = changed.timeZone;
    const timeZone = asked === undefined ? undefined : timeZoneNamed(asked);
    if (timeZone === null) throw refused("settings.unknownZone", { name: asked ?? "" });
    return transactions.run(scopeId, async (transaction) => {
      // Today's puzzle is fixed first, so a new zone or language applies from the next.
      if (timeZone || changed.language !== undefined) await daily.ensureToday(transaction);
      if (timeZone) await schedules.changeZone(transaction, timeZone);
      const { championRoleId } = await settings.of(scopeId);
      // The role moves at the end of the week, which depends on the zone.
      if (changed.championRoleId !== undefined || (timeZone && championRoleId)) {
        await champions.reviewRole(transaction);
      }
      return settings.change(transaction, { ...changed, ...(timeZone && { timeZone }) });
    });
  }

  /** Sets a DM's language, since nobody there has a command for it. */
  useLanguage(scopeId: string, language: Language): Promise<void> {
    const { transactions, settings } = this.#deps;
    return transactions.run(scopeId, async (transaction) => {
      if ((await settings.languageOf(scopeId)) === language) return;
      await settings.change(transaction, { language });
    });
  }

  /** Clears the standings, once: pressing again must not take the games played since. */
  resetStandings(scopeId: string, { id, askedAt, memberId }: Reset): Promise<void> {
    const { store, transactions, settings, standings, daily, champions } = this.#deps;
    const slot = resetsRecord.at(scopeId);
    return transactions.run(scopeId, async (transaction) => {
      const oldest = Date.now() - RESET_OPEN_MS;
      const used = ((await store.read(slot)) ?? []).filter((reset) => reset.askedAt >= oldest);
      if (askedAt < oldest) throw refused("reset.expired");
      if (used.some((reset) => reset.id === id)) throw refused("reset.repeated");
      if (memberId === null) {
        await standings.clear(transaction);
        await daily.clearScores(transaction);
      } else {
        await standings.forget(transaction, memberId);
        await daily.forget(transaction, memberId);
      }
      if ((await settings.of(scopeId)).championRoleId) await champions.reviewRole(transaction);
      transaction.add([put(slot, [...used, { id, askedAt }])]);
      await transaction.commit(memberId === null ? { deadlineMs: RESET_DEADLINE_MS } : {});
    });
  }

  /** Takes a member out of every game in the server, then deletes what is kept about them. */
  forgetMember({ place, member }: Request): Promise<void> {
    return this.#forget(place.scopeId, member.id);
  }

  /** Forgets a user in every stored server, and returns how many servers that is. */
  async forgetEverywhere(userId: string): Promise<number> {
    const scopeIds = await this.#deps.store.scopeIds();
    for (const scopeId of scopeIds) await this.#forget(scopeId, userId);
    return scopeIds.length;
  }

  async #forget(scopeId: string, id: string): Promise<void> {
    const { matches, transactions, standings, daily, schedules, champions } = this.#deps;
    // First, or a game could be dealt a puzzle with their name on it after they had been erased.
    await this.#deps.library.forgetMember(scopeId, id);
    await matches.forgetMember(scopeId, id);
    await transactions.run(scopeId, async (transaction) => {
      await standings.forget(transaction, id);
      await daily.forget(transaction, id);
      await schedules.forget(transaction, id);
      await champions.forget(transaction, id);
    });
  }

  /** Records which Discord application a server's records belong to: see `abandoned`. */
  claim(scopeId: string, applicationId: string): Promise<void> {
    const { store, transactions } = this.#deps;
    const slot = ownerRecord.at(scopeId);
    return transactions.run(scopeId, async (transaction) => {
      if ((await store.read(slot))?.applicationId === applicationId) return;
      transaction.add([put(slot, { applicationId }), remove(lastUseRecord.at(scopeId))]);
    });
  }

  /** Records the use of a scope that lacks the bot, whose data no removal will ever delete. */
  noteUse(scopeId: string): Promise<void> {
    return this.#deps.transactions.run(scopeId, async (transaction) =>
      transaction.add([put(lastUseRecord.at(scopeId), { at: Date.now() })]),
    );
  }

  /** The scopes without the bot that nobody has used for a year. */
  async unused(): Promise<string[]> {
    const { store } = this.#deps;
    const scopeIds = (await store.list({ kind: lastUseRecord.kind })).map((key) => key.scopeId);
    const uses = await store.readMany(scopeIds.map((scopeId) => lastUseRecord.at(scopeId)));
    return scopeIds.filter((_, index) => {
      const use = uses[index];
      return use && !(use instanceof UnreadableRecord) && Date.now() - use.at >= KEEP_UNUSED_MS;
    });
  }

  /**
   * The stored servers that this bot is no longer in. Another application's are left out, so
   * that starting once with the wrong token does not empty the store. So are DMs, and servers that
   * play without ever having had the bot.
   */
  async abandoned(
    applicationId: string,
    isAbsent: (scopeId: string) => boolean,
  ): Promise<string[]> {
    const { store } = this.#deps;
    const absent = (await store.scopeIds()).filter((id) => !isDmScope(id) && isAbsent(id));
    const owners = await store.readMany(absent.map((scopeId) => ownerRecord.at(scopeId)));
    const uses = await store.readMany(absent.map((scopeId) => lastUseRecord.at(scopeId)));
    return absent.filter((_, index) => {
      const owner = owners[index];
      if (!owner) return !uses[index];
      return !(owner instanceof UnreadableRecord) && owner.applicationId === applicationId;
    });
  }

  /** Deletes all of a server's records. */
  async forgetServer(scopeId: string): Promise<void> {
    const { matches, transactions, store, settings, standings } = this.#deps;
    await matches.forgetServer(scopeId);
    this.#deps.screenLinks.forgetServer(scopeId);
    await transactions.run(scopeId, () => store.removeServer(scopeId));
    settings.forget(scopeId);
    standings.forgetNames(scopeId);
  }
}
