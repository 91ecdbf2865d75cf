import { MODES } from "../../engine/modes/index.ts";
import { placesOf } from "../../engine/ranking.ts";
import { actorOf, seatAt } from "../../engine/seats.ts";
import type { View } from "../../engine/view.ts";
import { formatNumber, money } from "../../format/amounts.ts";
import { nameOf, nameOfSeat, type Voice } from "../../format/voice.ts";
import type { RankChange } from "../../games/standings/standings.ts";
import type { Translator } from "../../language/translator.ts";
import { voiceIn } from "./markup.ts";

const MEDALS = ["🥇", "🥈", "🥉"];
/** Ties can put a whole crowd in the first three places. */
const MOST_ON_PODIUM = 8;
/** Anyone else can look theirs up with `/wof stats`. */
const MOST_RANKS_SHOWN = 12;

/** What a finished game's board ends with: the podium, the best moment and the new ranks. */
export function endingLines(
  view: View,
  ranks: readonly RankChange[],
  translator: Translator,
): string[] {
  const voice = voiceIn(translator);
  return [podium(view, voice), bestMoment(view, voice), newRanks(view, ranks, voice)].filter(
    (text) => text !== "",
  );
}

/** Empty if nobody won anything. */
function podium(view: View, voice: Voice): string {
  const places = placesOf(view).filter(({ place }) => place <= MEDALS.length);
  if (!places.some(({ seat }) => seatAt(view, seat).total > 0)) return "";
  const amountOf = MODES[view.mode].scoresPoints ? formatNumber : money;
  const lines = places.slice(0, MOST_ON_PODIUM).map(({ seat, place }) => {
    const amount = amountOf(seatAt(view, seat).total, voice.translator);
    return `${MEDALS[place - 1]} ${voice.strong(nameOfSeat(view, seat, voice))} ${amount}`;
  });
  const totals = new Set(places.map(({ seat }) => seatAt(view, seat).total));
  const isTieBroken = new Set(places.map(({ place }) => place)).size > totals.size;
  if (isTieBroken && MODES[view.mode].quickerWinsTies) {
    lines.push(`-# ${voice.translator.say("ending.quicker")}`);
  }
  return lines.join("\n");
}

function bestMoment(view: View, voice: Voice): string {
  const { bestMoment: moment } = view;
  if (!moment) return "";
  const { translator } = voice;
  const name = nameOf(view, moment, voice);
  if (moment.kind === "solve") {
    const { hidden, letters } = moment;
    return translator.say("ending.bestSolve", { name, hidden, letters });
  }
  const amount = (MODES[view.mode].scoresPoints ? formatNumber : money)(moment.won, translator);
  return translator.say("ending.bestLetter", { name, letter: moment.letter, amount });
}

function newRanks(view: View, ranks: readonly RankChange[], voice: Voice): string {
  const { translator } = voice;
  const best = ranks.toSorted((one, other) => one.rank - other.rank);
  const players = best
    .flatMap(({ id, rank, previousRank }) => {
      const actor = actorOf(view, id);
      if (!actor) return [];
      const name = nameOf(view, actor, voice);
      return `${translator.say("ending.rank", { name, rank })}${movement(rank, previousRank)}`;
    })
    .slice(0, MOST_RANKS_SHOWN);
  if (players.length === 0) return "";
  const mode = translator.say(`mode.${view.mode}`);
  const more = best.length > MOST_RANKS_SHOWN ? ` ${translator.say("ending.moreRanks")}` : "";
  return translator.say("ending.ranks", { mode, players: players.join(", ") }) + more;
}

function movement(rank: number, previousRank: number | null): string {
  if (previousRank === null || previousRank === rank) return "";
  return rank < previousRank ? ` ▲${previousRank - rank}` : ` ▼${rank - previousRank}`;
}
