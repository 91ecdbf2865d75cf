import { z } from "zod";
import { peopleSeated } from "../../engine/seats.ts";
import { UnreadableRecord } from "../../store/errors.ts";
import { defineRecord, put, remove } from "../../store/record.ts";
import type { Store } from "../../store/store.ts";
import type { Transaction } from "../../store/transaction.ts";
import type { Place, Request } from "../request.ts";
import type { Match } from "./match.ts";

// What a button needs after its game has gone, or before it exists, and is too long for its id.

/** Who played a channel's last game, until its next one begins. */
const playersRecord = defineRecord({
  kind: "players",
  version: 1,
  schema: z.object({ parentId: z.string().nullable(), ids: z.array(z.string()) }),
});

/** What a host last typed, until it has opened a game. */
const draftRecord = defineRecord({ kind: "draft", version: 1, schema: z.string() });

/** All that a modal's box holds. */
const LONGEST_DRAFT = 4000;

/** Discord pings no more in one message. */
const MOST_PLAYERS_KEPT = 100;

/** Keeps a finished table's players, or the puzzles of a host whose lobby ran out of time. */
export function leaveMementos(transaction: Transaction, place: Place, match: Match): void {
  const { game, plan, parentId, lobbyEvent } = match;
  const hasExpired = lobbyEvent?.type === "closed" && lobbyEvent.why === "expired";
  if (hasExpired && plan.source.kind === "host") {
    const lines = plan.source.puzzles.map(({ category, phrase }) => `${category}:${phrase}`);
    transaction.add([
      put(
        draftRecord.at(place.serverId, plan.starter.id),
        lines.join("\n").slice(0, LONGEST_DRAFT),
      ),
    ]);
  }
  if (!game || game.seats.length < 2 || plan.source.kind === "host") return;
  const ids = peopleSeated(game).map(({ id }) => id);
  if (ids.length === 0) return;
  const slot = playersRecord.at(place.serverId, place.channelId);
  transaction.add([put(slot, { parentId, ids: ids.slice(0, MOST_PLAYERS_KEPT) })]);
}

export async function lastPlayers(store: Store, { serverId, channelId }: Place): Promise<string[]> {
  const [players] = await store.readMany([playersRecord.at(serverId, channelId)]);
  return players instanceof UnreadableRecord ? [] : (players?.ids ?? []);
}

/** Deletes what a new game has no more use for. */
export function clearMementos(transaction: Transaction, request: Request, isHosted: boolean): void {
  const { serverId, channelId } = request.place;
  transaction.add([remove(playersRecord.at(serverId, channelId))]);
  if (isHosted) transaction.add([remove(draftRecord.at(serverId, request.member.id))]);
}

export function keepHostDraft(
  store: Store,
  { place, member }: Request,
  text: string,
): Promise<void> {
  return store.commit([put(draftRecord.at(place.serverId, member.id), text)]);
}

export async function hostDraftOf(store: Store, { place, member }: Request): Promise<string> {
  return (await store.read(draftRecord.at(place.serverId, member.id))) ?? "";
}

export async function forgetMemberInMementos(
  store: Store,
  transaction: Transaction,
  memberId: string,
): Promise<void> {
  transaction.add([remove(draftRecord.at(transaction.serverId, memberId))]);
  for (const { slot, players } of await allPlayers(store, transaction.serverId)) {
    if (players && !players.ids.includes(memberId)) continue;
    const ids = players?.ids.filter((id) => id !== memberId) ?? [];
    transaction.add([players && ids.length > 0 ? put(slot, { ...players, ids }) : remove(slot)]);
  }
}

/** Forgets a channel's last players, and those of its threads. */
export async function forgetChannelInMementos(
  store: Store,
  transaction: Transaction,
  deletedId: string,
): Promise<void> {
  for (const { slot, channelId, players } of await allPlayers(store, transaction.serverId)) {
    if (channelId === deletedId || players?.parentId === deletedId) transaction.add([remove(slot)]);
  }
}

interface Remembered {
  slot: ReturnType<typeof playersRecord.at>;
  channelId: string;
  /** Undefined if the record is unreadable. */
  players: { parentId: string | null; ids: string[] } | undefined;
}

async function allPlayers(store: Store, serverId: string): Promise<Remembered[]> {
  const keys = await store.list({ serverId, kind: playersRecord.kind });
  const slots = keys.map(({ parts }) => playersRecord.at(serverId, ...parts));
  const found = await store.readMany(slots);
  return slots.map((slot, at) => {
    const players = found[at] instanceof UnreadableRecord ? undefined : found[at];
    return { slot, channelId: keys[at]?.parts[0] ?? "", players };
  });
}
