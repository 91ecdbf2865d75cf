import { ButtonStyle } from "discord.js";
import type { Player } from "../../engine/vocabulary.ts";
import { quotedNames } from "../../format/voice.ts";
import { SMALLEST_RANKED_SOLO_PACK } from "../../games/matches/match.ts";
import type { LobbyView, MatchView } from "../../games/matches/view.ts";
import type { ExpectedRevision } from "../../games/request.ts";
import type { Translator } from "../../language/translator.ts";
import { lobbyId } from "../custom-id.ts";
import { button, buttonRows } from "./controls.ts";
import { inSeconds, type Post, quote, type Row, voiceIn } from "./markup.ts";

/** Four full teams must leave room for the rest of the message. */
const TEAM_LIST_LENGTH = 260;

export function lobbyPost(match: MatchView, translator: Translator, closesAt: number): Post {
  const { lobby, host } = match;
  const { lastEvent, leader } = lobby;
  if (lastEvent?.type === "closed") {
    return {
      content: `${translator.say(`lobby.${lastEvent.why}`)} ${translator.say("lobby.startAnother")}`,
    };
  }
  const hasTeams = lobby.teams.length > 0;
  const news =
    lastEvent &&
    translator.say(`lobby.${lastEvent.type === "opened" && host ? "hosting" : lastEvent.type}`, {
      name: quotedName(lastEvent.player, translator),
    });
  const note = unrankedNote(match, translator);
  const lines = [
    news,
    heading(lobby, translator),
    ...(hasTeams ? teamLines(lobby, translator) : seatLines(lobby, translator)),
    translator.say(hasTeams ? "lobby.teamsBegin" : "lobby.seatsBegin", {
      leader: quotedName(leader, translator),
      at: inSeconds(closesAt),
    }),
    note && `-# ${note}`,
  ];
  const expected = { gameId: match.id, revision: match.revision };
  return {
    content: lines.filter(Boolean).join("\n"),
    rows: lobbyControls(lobby, expected, translator),
  };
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
  return puzzles.pack === null
    ? translator.say("lobby.hiddenHeading", game)
    : translator.say("lobby.heading", { ...game, pack: quote(puzzles.pack) });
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

function seatLines({ seats, players }: LobbyView, translator: Translator): string[] {
  const names = labelsOf(players, translator);
  const open = `*${translator.say("lobby.openSeat")}*`;
  return Array.from({ length: seats }, (_, seat) => `${seat + 1}. ${names[seat] ?? open}`);
}

function teamLines({ teams, players }: LobbyView, translator: Translator): string[] {
  const names = labelsOf(players, translator);
  return teams.map((code) => {
    const team = translator.say(`team.${code}`);
    const members = names.filter((_, at) => players[at]?.team === code);
    const count = members.length;
    if (count === 0) return translator.say("lobby.emptyTeam", { team });
    while (members.join(", ").length > TEAM_LIST_LENGTH && members.length > 1) members.pop();
    const more = count - members.length;
    return translator.say("lobby.team", { team, count, members: members.join(", "), more });
  });
}

function lobbyControls(
  lobby: LobbyView,
  expected: ExpectedRevision,
  translator: Translator,
): Row[] {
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
