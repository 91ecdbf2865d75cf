import { z } from "zod";
import { peopleSeated } from "../../engine/seats.ts";
import type { Player } from "../../engine/vocabulary.ts";
import { UnreadableRecord } from "../../store/errors.ts";
import { defineRecord, put, remove } from "../../store/record.ts";
import type { Store } from "../../store/store.ts";
import type { Transaction } from "../../store/transaction.ts";
import type { Place } from "../request.ts";
import type { StartOptions } from "./commands.ts";
import { type ExtraPings, hostOf, type Match } from "./match.ts";

/** Discord pings no more in one message. */
const MOST_PLAYERS_KEPT = 100;

const lastPlayersSchema = z.object({
  /** Null in a record from before this was kept. */
  matchId: z.string().nullable(),
  parentId: z.string().nullable(),
  ids: z.array(z.string()),
});
type LastPlayers = z.infer<typeof lastPlayersSchema>;

export const lastPlayersRecord = defineRecord({
  kind: "players",
  version: 2,
  schema: lastPlayersSchema,
  upgrades: { 1: (old) => ({ ...(old as object), matchId: null }) },
});

/** Who played each channel's last game, so that Rematch can ping them. Kept until the next game. */
export class Rematches {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  remember(transaction: Transaction, { scopeId, channelId }: Place, match: Match): void {
    const { id: matchId, game, config, parentId } = match;
    // A game with one person's seat has none for anyone who would be pinged.
    const seatsForPeople = game?.seats.filter(({ level }) => level === null).length ?? 0;
    if (!game || hostOf(config) || (seatsForPeople < 2 && !config.teams)) return;
    const ids = peopleSeated(game).map(({ id }) => id);
    if (ids.length === 0) return;
    const players = { matchId, parentId, ids: ids.slice(0, MOST_PLAYERS_KEPT) };
    transaction.add([put(lastPlayersRecord.at(scopeId, channelId), players)]);
  }

  /** Whom a new match's first message pings: the guests, or the players of the match it repeats. */
  async whoToPing(
    place: Place,
    starter: Player | undefined,
    { rematchOf, schedule, guests = [] }: StartOptions,
  ): Promise<ExtraPings | null> {
    if (schedule) return { ids: [...schedule.signedUp], why: "starting" };
    const all = rematchOf ? await this.#playersOf(place, rematchOf) : guests.map(({ id }) => id);
    const ids = all.filter((id) => id !== starter?.id);
    return ids.length > 0 ? { ids, why: rematchOf ? "rematch" : "seated" } : null;
  }

  /** Nobody, unless that match was the channel's last. */
  async #playersOf({ scopeId, channelId }: Place, matchId: string): Promise<string[]> {
    const [players] = await this.#store.readMany([lastPlayersRecord.at(scopeId, channelId)]);
    if (!players || players instanceof UnreadableRecord) return [];
    return players.matchId === matchId ? players.ids : [];
  }

  clear(transaction: Transaction, { scopeId, channelId }: Place): void {
    transaction.add([remove(lastPlayersRecord.at(scopeId, channelId))]);
  }

  forgetMember(transaction: Transaction, memberId: string): Promise<void> {
    return this.#rewriteAll(transaction, (players) => {
      if (!players.ids.includes(memberId)) return players;
      const ids = players.ids.filter((id) => id !== memberId);
      return ids.length > 0 ? { ...players, ids } : null;
    });
  }

  /** Forgets a channel's last players, and those of its threads. */
  forgetChannel(transaction: Transaction, deletedId: string): Promise<void> {
    return this.#rewriteAll(transaction, (players, channelId) =>
      channelId === deletedId || players.parentId === deletedId ? null : players,
    );
  }

  /** Deletes the records for which `change` gives null, and any that cannot be read. */
  async #rewriteAll(
    transaction: Transaction,
    change: (players: LastPlayers, channelId: string) => LastPlayers | null,
  ): Promise<void> {
    const { scopeId } = transaction;
    const keys = await this.#store.list({ scopeId, kind: lastPlayersRecord.kind });
    const channelIds = keys.map(({ parts: [channelId = ""] }) => channelId);
    const found = await this.#store.readMany(
      channelIds.map((id) => lastPlayersRecord.at(scopeId, id)),
    );
    for (const [at, channelId] of channelIds.entries()) {
      const before = found[at];
      const after =
        !before || before instanceof UnreadableRecord ? null : change(before, channelId);
      const slot = lastPlayersRecord.at(scopeId, channelId);
      if (after !== before) transaction.add([after ? put(slot, after) : remove(slot)]);
    }
  }
}
