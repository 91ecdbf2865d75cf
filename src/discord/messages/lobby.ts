import { ButtonStyle } from "discord.js";
import type { Player } from "../../engine/vocabulary.ts";
import { quotedNames } from "../../format/voice.ts";
import { SMALLEST_RANKED_SOLO_PACK } from "../../games/matches/match.ts";
import type { LobbyView, MatchView } from "../../games/matches/view.ts";
import type { ExpectedRevision } from "../../games/request.ts";
import type { Translator } from "../../language/translator.ts";
import type { Theme } from "../../packs/themes.ts";
import { lobbyId } from "../custom-id.ts";
import { button, buttonRows } from "./controls.ts";
import { lobbyMenus } from "./lobby-menus.ts";
import { inSeconds, type Post, quote, type Row, voiceIn } from "./markup.ts";

/** Four full teams must leave room for the rest of the message. */
const NAME_LIST_LENGTH = 260;

export function lobbyPost(
  match: MatchView,
  translator: Translator,
  { closesAt, themes }: { closesAt: number; themes: readonly Theme[] },
): Post {
  const { lobby } = match;
  const { lastEvent, leader } = lobby;
  if (lastEvent?.type === "closed") {
    const why = lastEvent.why === "expired" && lobby.isScheduled ? "nobodyJoined" : lastEvent.why;
    return {
      content: `${translator.say(`lobby.${why}`)} ${translator.say("lobby.startAnother")}`,
    };
  }
  const note = unrankedNote(match, translator);
  const lines = [
    lastEventLine(match, translator),
    heading(lobby, translator),
    `-# ${translator.say(`select.mode.${lobby.mode}`)}`,
    ...playerLines(lobby, translator),
    translator.say(`lobby.${howItBegins(lobby)}`, {
      leader: quotedName(leader, translator),
      at: inSeconds(closesAt),
    }),
    note && `-# ${note}`,
  ];
  const expected = { gameId: match.id, revision: match.revision };
  return {
    content: lines.filter(Boolean).join("\n"),
    rows: [
      ...lobbyButtons(lobby, expected, translator),
      ...lobbyMenus(lobby, themes, expected, translator),
    ],
  };
}

function lastEventLine({ lobby, host }: MatchView, translator: Translator): string | null {
  const { lastEvent, isScheduled } = lobby;
  if (!lastEvent || lastEvent.type === "closed") return null;
  if (lastEvent.type === "keptOut") return translator.say("told.keptOut");
  const { type, player } = lastEvent;
  if (type === "opened" && isScheduled) return translator.say("lobby.scheduled");
  const code = type === "opened" && host ? "hosting" : type;
  return translator.say(`lobby.${code}`, { name: quotedName(player, translator) });
}

function howItBegins(
  lobby: LobbyView,
): "countdown" | "joinCountdown" | "openBegin" | "teamsBegin" | "seatsBegin" {
  // Signing up for a scheduled game takes no seat, since the member may be away by its time.
  if (lobby.isCountingDown) return lobby.isOpenToAll ? "countdown" : "joinCountdown";
  if (lobby.isOpenToAll) return "openBegin";
  return lobby.teams.length > 0 ? "teamsBegin" : "seatsBegin";
}

export function quotedName(person: { name: string }, translator: Translator): string {
  if (person.name === "") return translator.say("name.forgotten");
  return quotedNames([person], voiceIn(translator))[0] ?? "";
}

/** Why a game will not count in the standings, if it will not. */
export function unrankedNote({ whyUnranked }: MatchView, translator: Translator): string | null {
  if (whyUnranked === "smallPack") {
    return translator.say("unranked.smallPack", { least: SMALLEST_RANKED_SOLO_PACK });
  }
  return whyUnranked && translator.say(`unranked.${whyUnranked}`);
}

function heading({ puzzles, leader, ...lobby }: LobbyView, translator: Translator): string {
  const mode = translator.say(`mode.${lobby.mode}`);
  if ("typed" in puzzles) {
    const host = quotedName(leader, translator);
    return translator.say("lobby.hostedHeading", { mode, count: puzzles.typed, host });
  }
  const game = { mode, rounds: lobby.rounds ?? 0 };
  if (puzzles.pack === null) return translator.say("lobby.hiddenHeading", game);
  const category = puzzles.category === undefined ? "" : ` (${quote(puzzles.category)})`;
  return translator.say("lobby.heading", { ...game, pack: quote(puzzles.pack) + category });
}

/** Players' names, with each computer's level. */
function labelsOf(players: readonly Player[], translator: Translator): string[] {
  return quotedNames(players, voiceIn(translator)).map((name, at) => {
    const level = players[at]?.level;
    return level
      ? translator.say("lobby.computer", { name, level: translator.say(`level.${level}`) })
      : name;
  });
}

function playerLines(lobby: LobbyView, translator: Translator): string[] {
  if (lobby.teams.length > 0) return teamLines(lobby, translator);
  const { seats, players, isOpenToAll, isScheduled } = lobby;
  const names = labelsOf(players, translator);
  if (isOpenToAll) {
    const ready = names.length > 0 && translator.say("lobby.ready", namesThatFit(names));
    return [translator.say("lobby.openToAll"), ...(ready ? [ready] : [])];
  }
  const open = `*${translator.say("lobby.openSeat")}*`;
  // A scheduled game has every seat that its mode allows, which is too many to list empty.
  const length = isScheduled ? Math.min(seats, names.length + 1) : seats;
  return Array.from({ length }, (_, seat) => `${seat + 1}. ${names[seat] ?? open}`);
}

function namesThatFit(names: readonly string[]): { count: number; members: string; more: number } {
  const shown = [...names];
  while (shown.join(", ").length > NAME_LIST_LENGTH && shown.length > 1) shown.pop();
  return { count: names.length, members: shown.join(", "), more: names.length - shown.length };
}

function teamLines({ teams, players }: LobbyView, translator: Translator): string[] {
  const names = labelsOf(players, translator);
  return teams.map((code) => {
    const team = translator.say(`team.${code}`);
    const members = names.filter((_, at) => players[at]?.team === code);
    if (members.length === 0) return translator.say("lobby.emptyTeam", { team });
    return translator.say("lobby.team", { team, ...namesThatFit(members) });
  });
}

function lobbyButtons(lobby: LobbyView, expected: ExpectedRevision, translator: Translator): Row[] {
  const teams = lobby.teams.map((team) =>
    button(
      translator.say("button.joinTeam", { team: translator.say(`team.${team}`) }),
      lobbyId(expected, team),
    ),
  );
  const addComputer = button(
    translator.say("button.addComputer"),
    lobbyId(expected, "addComputer"),
  );
  return [
    ...buttonRows(teams),
    ...buttonRows([
      button(translator.say("button.join"), lobbyId(expected, "join"), ButtonStyle.Success),
      button(translator.say("button.leave"), lobbyId(expected, "leave")),
      ...(lobby.canAddComputer ? [addComputer] : []),
      button(
        translator.say("button.begin"),
        lobbyId(expected, "begin"),
        ButtonStyle.Primary,
        lobby.canBegin,
      ),
      button(translator.say("button.cancel"), lobbyId(expected, "cancel"), ButtonStyle.Danger),
    ]),
  ];
}
