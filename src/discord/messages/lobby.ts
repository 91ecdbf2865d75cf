import { ButtonStyle } from "discord.js";
import { MODES } from "../../engine/modes/index.ts";
import type { Player } from "../../engine/vocabulary.ts";
import { quotedNames } from "../../format/voice.ts";
import {
  canAddComputer,
  canBegin,
  leaderOf,
  playersOf,
  teamsOf,
} from "../../games/matches/lobby.ts";
import { type GameConfig, hostOf, type Match } from "../../games/matches/match.ts";
import type { Translator } from "../../language/translator.ts";
import { lobbyId } from "../custom-id.ts";
import { button, buttonRows } from "./controls.ts";
import { inSeconds, type Post, quote, type Row, voiceIn } from "./markup.ts";

/** Four full teams must leave room for the rest of the message. */
const TEAM_LIST_LENGTH = 260;

export function lobbyPost(match: Match, translator: Translator, dueAt: number): Post {
  const { plan, waiting, lobbyEvent } = match;
  if (lobbyEvent?.type === "closed") {
    return {
      content: `${translator.say(`lobby.${lobbyEvent.why}`)} ${translator.say("lobby.startAnother")}`,
    };
  }
  const nameOf = (person: { name: string }): string =>
    quotedNames([person], voiceIn(translator))[0] ?? "";
  const isHostOpening = lobbyEvent?.type === "opened" && hostOf(plan) !== null;
  const news = lobbyEvent && (isHostOpening ? "hosting" : lobbyEvent.type);
  const leader = nameOf(leaderOf(match) ?? plan.starter);
  const computers = waiting.filter(({ level }) => level !== null).length;
  const note = unrankedNote(
    plan,
    plan.teams ? Number.POSITIVE_INFINITY : plan.seats - computers,
    translator,
  );
  const lines = [
    news && lobbyEvent && translator.say(`lobby.${news}`, { name: nameOf(lobbyEvent.player) }),
    heading(plan, nameOf(plan.starter), translator),
    ...(plan.teams ? teamLines(match, translator) : seatLines(match, translator)),
    translator.say(plan.teams ? "lobby.teamsBegin" : "lobby.seatsBegin", {
      leader,
      at: inSeconds(dueAt),
    }),
    note && `-# ${note}`,
  ];
  return { content: lines.filter(Boolean).join("\n"), rows: lobbyControls(match, translator) };
}

/** Why a game will not be ranked, if it will not, given how many people it has or can have. */
export function unrankedNote(
  plan: GameConfig,
  people: number,
  translator: Translator,
): string | null {
  if (hostOf(plan)) return translator.say("unranked.hosted");
  if (!plan.isWheelRanked) return translator.say("unranked.wheel");
  return people < Math.min(2, MODES[plan.mode].seats.most)
    ? translator.say("unranked.alone")
    : null;
}

function heading(
  { mode: name, source, rounds }: GameConfig,
  host: string,
  translator: Translator,
): string {
  const mode = translator.say(`mode.${name}`);
  if (source.kind === "host") {
    return translator.say("lobby.hostedHeading", { mode, count: source.puzzles.length, host });
  }
  const game = { mode, rounds: rounds ?? 0 };
  if (source.pack.hidden) return translator.say("lobby.hiddenHeading", game);
  return translator.say("lobby.heading", { ...game, pack: quote(source.pack.name) });
}

function labelled(players: readonly Player[], translator: Translator): string[] {
  return quotedNames(players, voiceIn(translator)).map((name, at) => {
    const level = players[at]?.level;
    return level
      ? translator.say("lobby.computer", { name, level: translator.say(`level.${level}`) })
      : name;
  });
}

function seatLines({ plan, waiting }: Match, translator: Translator): string[] {
  const names = labelled(waiting, translator);
  const open = `*${translator.say("lobby.openSeat")}*`;
  return Array.from({ length: plan.seats }, (_, seat) => `${seat + 1}. ${names[seat] ?? open}`);
}

function teamLines(match: Match, translator: Translator): string[] {
  const players = playersOf(match);
  const names = labelled(players, translator);
  return teamsOf(match.plan).map((code) => {
    const team = translator.say(`team.${code}`);
    const members = names.filter((_, at) => players[at]?.team === code);
    const count = members.length;
    if (count === 0) return translator.say("lobby.emptyTeam", { team });
    while (members.join(", ").length > TEAM_LIST_LENGTH && members.length > 1) members.pop();
    const more = count - members.length;
    return translator.say("lobby.team", { team, count, members: members.join(", "), more });
  });
}

function lobbyControls(match: Match, translator: Translator): Row[] {
  const { plan } = match;
  const stamp = { gameId: match.id, revision: match.revision };
  const teams = teamsOf(plan).map((team) =>
    button(
      translator.say("button.joinTeam", { team: translator.say(`team.${team}`) }),
      lobbyId(stamp, team),
    ),
  );
  const addComputer = button(translator.say("button.addComputer"), lobbyId(stamp, "addComputer"));
  return [
    ...buttonRows(teams),
    ...buttonRows([
      button(translator.say("button.join"), lobbyId(stamp, "join"), ButtonStyle.Success),
      button(translator.say("button.leave"), lobbyId(stamp, "leave")),
      ...(canAddComputer(match) ? [addComputer] : []),
      button(
        translator.say("button.begin"),
        lobbyId(stamp, "begin"),
        ButtonStyle.Primary,
        canBegin(match),
      ),
      button(translator.say("button.cancel"), lobbyId(stamp, "cancel"), ButtonStyle.Danger),
    ]),
  ];
}
