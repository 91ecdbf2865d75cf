import { MODES } from "../../engine/modes/index.ts";
import { MODE_NAMES, type ModeName } from "../../engine/vocabulary.ts";
import { cut, sanitize } from "../../format/text.ts";
import type { LobbyChanges } from "../../games/matches/commands.ts";
import type { LobbyView } from "../../games/matches/view.ts";
import type { ExpectedRevision } from "../../games/request.ts";
import type { Translator } from "../../language/translator.ts";
import type { Theme } from "../../packs/themes.ts";
import { type LobbyMenu, lobbyId } from "../custom-id.ts";
import { selectRow } from "./controls.ts";
import type { Row } from "./markup.ts";

/** `cut` allows two code units a column, and a label holds 100. */
const LABEL_WIDTH = 50;
const ROUND_CHOICES = [1, 2, 3, 5, 10];
/** The value that stands for a mode's usual number of rounds, where that is "until someone quits". */
const ENDLESS = "endless";

interface Choice {
  label: string;
  value: string;
  description?: string;
}

/** The menus from which a lobby's leader changes its game. There are none once it is counting down. */
export function lobbyMenus(
  lobby: LobbyView,
  themes: readonly Theme[],
  expected: ExpectedRevision,
  translator: Translator,
): Row[] {
  if (lobby.isCountingDown) return [];
  const menu = (name: LobbyMenu, choices: Choice[], chosen: string): Row[] => {
    if (choices.length < 2) return [];
    const options = choices.map((choice) => ({ ...choice, default: choice.value === chosen }));
    return [selectRow(lobbyId(expected, name), translator.say(`select.lobby.${name}`), options)];
  };
  const rounds = lobby.rounds ?? MODES[lobby.mode].rounds.usual ?? ENDLESS;
  // A host's puzzles are the theme, and there is a round for each.
  const isHosted = "typed" in lobby.puzzles;
  return [
    ...menu("mode", modeChoices(lobby, translator), lobby.mode),
    ...menu("theme", isHosted ? [] : themeChoices(themes, translator), ""),
    ...menu("rounds", isHosted ? [] : roundChoices(lobby.mode, translator), String(rounds)),
    ...menu("seats", seatChoices(lobby, translator), String(lobby.seats)),
  ];
}

/** What picking `value` in one of those menus changes. */
export function changesFor(menu: LobbyMenu, value: string): LobbyChanges {
  switch (menu) {
    case "mode":
      return { mode: MODE_NAMES.find((name) => name === value) };
    case "theme": {
      const [puzzles, category] = value.split(":");
      return { puzzles, category: category || null };
    }
    case "rounds":
      return { rounds: value === ENDLESS ? null : Number(value) };
    case "seats":
      return { seats: Number(value) };
  }
}

function modeChoices({ teams }: LobbyView, translator: Translator): Choice[] {
  return MODE_NAMES.filter((name) => teams.length === 0 || MODES[name].allowsTeams).map((name) => ({
    label: translator.say(`mode.${name}`),
    description: translator.say(`select.mode.${name}`),
    value: name,
  }));
}

function themeChoices(themes: readonly Theme[], translator: Translator): Choice[] {
  return themes.map(({ puzzles, category, name, count }) => ({
    label: cut(sanitize(name), LABEL_WIDTH),
    description: translator.say("select.puzzles", { count }),
    value: `${puzzles}:${category ?? ""}`,
  }));
}

function roundChoices(mode: ModeName, translator: Translator): Choice[] {
  const { canChoose, usual } = MODES[mode].rounds;
  if (!canChoose) return [];
  return [
    ...ROUND_CHOICES.map((count) => ({
      label: translator.say("select.rounds", { count }),
      value: String(count),
    })),
    ...(usual === null ? [{ label: translator.say("select.endless"), value: ENDLESS }] : []),
  ];
}

function seatChoices(lobby: LobbyView, translator: Translator): Choice[] {
  if (lobby.isOpenToAll || lobby.teams.length > 0) return [];
  const { fewest, most } = MODES[lobby.mode].seats;
  const least = Math.max(fewest, lobby.players.length);
  return Array.from({ length: most - least + 1 }, (_, more) => ({
    label: translator.say("select.seats", { count: least + more }),
    value: String(least + more),
  }));
}
