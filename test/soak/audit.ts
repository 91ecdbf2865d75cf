import { isDeepStrictEqual } from "node:util";
import { matchRecord, resultRecord } from "../../src/games/matches/match.ts";
import { Settings } from "../../src/games/server/settings.ts";
import { Periods } from "../../src/games/standings/periods.ts";
import { Standings } from "../../src/games/standings/standings.ts";
import { splitKey } from "../../src/store/keys.ts";
import type { Store } from "../../src/store/store.ts";
import { Transactions } from "../../src/store/transaction.ts";
import { createLog } from "../../src/support/log.ts";
import { checkCrowdAnswers, checkSecrecy } from "./answers.ts";
import type { ChannelPlayers } from "./channel-players.ts";
import { checkClocks } from "./clocks.ts";
import type { Context } from "./context.ts";
import { DeliveryCheck } from "./delivery.ts";
import { History } from "./history.ts";
import type { Write } from "./journal.ts";
import { type Figures, figuresOfChannel } from "./report.ts";
import type { Counts } from "./tallies.ts";

interface Run {
  context: Context;
  groups: ChannelPlayers[];
  kills: { at: number }[];
  writes: Write[];
  store: Store;
}

/** Judges a run, once the bot has stopped. Channels go one at a time, to spare memory. */
export async function audit({ context, groups, kills, writes, store }: Run) {
  const { recorder, timeline, puzzles } = context;
  const violations: string[][] = [];
  const figures: Figures[] = [];
  const countsByServer = new Map<string, Counts>();
  const journals = byChannel(writes, groups);
  for (const { channel, isDone } of groups) {
    const { sent, seen } = recorder.in(channel.id);
    const history = new History(sent, journals.get(channel.id) ?? []);
    const { states, tallies } = history;
    const delivery = new DeliveryCheck(states, seen);
    const { firstShown } = delivery;
    const isFinished = isDone && history.unfinished.length === 0;
    violations.push(
      history.violations,
      delivery.violations,
      checkClocks(states, { sent, firstShown, timeline, absence: recorder.absence }),
      checkCrowdAnswers(states, sent),
      checkSecrecy(states, seen, puzzles),
      isFinished ? [] : [`A game could not be finished\n${channel.describe()}`],
    );
    figures.push(figuresOfChannel({ states, sent, seen, firstShown, kills }));
    const scopeId = channel.server.id;
    countsByServer.set(scopeId, { ...countsByServer.get(scopeId), ...tallies.counts });
  }

  for (const { kind } of [matchRecord, resultRecord]) {
    const left = await store.list({ kind });
    violations.push(left.map(({ key }) => `A ${kind} is still in the store\n${key}`));
  }
  for (const [scopeId, counts] of countsByServer) {
    violations.push(await checkStandings(store, scopeId, counts));
  }
  return { violations: violations.flat(), figures };
}

function byChannel(writes: Write[], groups: ChannelPlayers[]) {
  const found = new Map<string, Write[]>();
  for (const { channel, members } of groups) {
    const shared: Write[] = [];
    for (const { id } of [channel, ...members]) found.set(id, shared);
  }
  for (const write of writes) {
    const { kind = "", parts: [owner = ""] = [] } = splitKey(write.key) ?? {};
    if (["game", "result", "daily", "member"].includes(kind)) found.get(owner)?.push(write);
  }
  return found;
}

/** The store must agree with a recount of its journal. A run lies within one day of every period. */
async function checkStandings(store: Store, scopeId: string, counts: Counts) {
  const base = { store, log: createLog("silent"), transactions: new Transactions(store) };
  const deps = { ...base, settings: new Settings(base) };
  const standings = new Standings(deps);
  const violations: string[] = [];
  const all = Object.entries(counts);
  for (const [key, count] of all) {
    const [memberId = "", league] = key.split(" ");
    const peers = all.filter(([theirs]) => theirs.endsWith(` ${league}`));
    const ahead = peers.filter(
      ([, it]) => (it.wins - count.wins || it.winnings - count.winnings) > 0,
    );
    const expected = { ...count, rank: ahead.length + 1, outOf: peers.length };
    const stored = (await standings.of(scopeId, memberId)).find((it) => it.league === league);
    if (!isDeepStrictEqual(stored, { ...stored, ...expected })) {
      violations.push(`A standing is wrong\n${JSON.stringify({ expected, stored })}`);
    }
  }
  for (const period of ["month", "week", "today"] as const) {
    const members = await base.transactions.run(scopeId, (transaction) =>
      new Periods(deps).scores(transaction, period),
    );
    const stored: Counts = {};
    for (const [id, scores] of members) {
      for (const [league, [games, wins, winnings]] of Object.entries(scores)) {
        stored[`${id} ${league}`] = { games, wins, winnings };
      }
    }
    for (const key of Object.keys({ ...counts, ...stored })) {
      if (isDeepStrictEqual(counts[key], stored[key])) continue;
      const details = { period, key, expected: counts[key], stored: stored[key] };
      violations.push(`A period's score is wrong\n${JSON.stringify(details)}`);
    }
  }
  return violations;
}
