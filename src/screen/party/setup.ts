// The set-up form: what it offers, and the game that it starts.
import { z } from "zod";
import { MODES } from "../../engine/modes/index.ts";
import { LANGUAGES, type Language, LEVELS, MODE_NAMES } from "../../engine/vocabulary.ts";
import type { StartOptions } from "../../games/matches/commands.ts";
import { TURN_SECONDS } from "../../games/server/settings.ts";
import type { Services } from "../../games/services.ts";
import { message, Refused, refused } from "../../language/message.ts";
import { type Translator, translatorFor } from "../../language/translator.ts";
import { generalPack } from "../../packs/bundled.ts";
import { readTypedPuzzles } from "../../packs/read/typed.ts";
import { pageWords } from "../frame.ts";
import type { Form, Setup } from "../protocol.ts";
import { PLACE, requestBy } from "./controls.ts";

/** Crowd and Together have no turns, and need a device for each player. */
const PARTY_MODES = MODE_NAMES.filter((name) => MODES[name].seating !== "open");
const MOST_SEATS = 8;
/** Enough for a game of any mode. */
const SMALLEST_THEME = 10;
const MOST_THEMES = 100;

export const OWNER = { scopeId: PLACE.scopeId, isManager: true };

export const setupSchema: z.ZodType<Setup> = z.object({
  mode: z.enum(PARTY_MODES),
  names: z.array(z.string().max(100)).min(1).max(MOST_SEATS),
  computers: z.int().min(0).max(MOST_SEATS),
  level: z.enum(LEVELS),
  language: z.enum(LANGUAGES),
  rounds: z.int().min(1).max(1000),
  turnSeconds: z.literal(0).or(z.int().min(TURN_SECONDS.shortest).max(TURN_SECONDS.longest)),
  puzzles: z.object({ pack: z.string(), theme: z.string() }).or(z.object({ typed: z.string() })),
});

export async function formFor(
  language: Language,
  wantedPack: string | null,
  { library }: Services,
): Promise<Form> {
  const translator = translatorFor(language);
  const { items } = await library.playableListing(OWNER);
  const packs = items
    .filter(({ kind }) => kind === "puzzles")
    .sort((one, other) => Number(other.language === language) - Number(one.language === language));
  const pack = packs.find(({ id }) => id === wantedPack)?.id ?? generalPack(language);
  const categories = await library.categories(OWNER, pack);
  return {
    words: formWords(translator),
    pageWords: pageWords(translator),
    modes: PARTY_MODES.map((value) => ({
      value,
      label: translator.say(`mode.${value}`),
      about: translator.say(`select.mode.${value}`),
      fewest: MODES[value].seats.fewest,
      most: MODES[value].seats.most,
      hasRounds: MODES[value].rounds.canChoose,
    })),
    levels: LEVELS.map((value) => ({ value, label: translator.say(`level.${value}`) })),
    languages: LANGUAGES.map((value) => ({
      value,
      label: translatorFor(value).say(`language.${value}`),
    })),
    packs: packs.map(({ id, name, language }) => ({
      value: id,
      label: `${name} (${translator.say(`language.${language}`)})`,
    })),
    pack,
    themes: categories
      .filter(({ count }) => count >= SMALLEST_THEME)
      .slice(0, MOST_THEMES)
      .map(({ name }) => ({ value: name, label: name }))
      .sort((one, other) => one.label.localeCompare(other.label, language)),
  };
}

function formWords(translator: Translator): Form["words"] {
  return {
    mode: translator.say("party.mode"),
    players: translator.say("party.players"),
    player: translator.say("name.blank"),
    addName: translator.say("party.addName"),
    removeName: translator.say("party.removeName"),
    computers: translator.say("party.computers"),
    level: translator.say("party.level"),
    language: translator.say("party.language"),
    rounds: translator.say("party.rounds"),
    clock: translator.say("party.clock"),
    noClock: translator.say("party.noClock"),
    puzzles: translator.say("party.puzzles"),
    pack: translator.say("party.pack"),
    theme: translator.say("party.theme"),
    anyTheme: translator.say("party.anyTheme"),
    fromPack: translator.say("party.fromPack"),
    fromTyping: translator.say("party.fromTyping"),
    fromFile: translator.say("party.fromFile"),
    typedHelp: translator.say("party.typedHelp"),
    typedExample: translator.say("modal.host.placeholder"),
    drop: translator.say("party.drop"),
    looksRight: translator.say("party.looksRight"),
    reading: translator.say("party.reading"),
    fileLanguage: translator.say("party.fileLanguage"),
    start: translator.say("party.start"),
  };
}

/** Opens a lobby and fills its seats, which begins the game. Throws `Refused` for a bad set-up. */
export async function startGame(setup: Setup, services: Services): Promise<void> {
  const { matches, transactions, settings } = services;
  const { mode, names, computers, level, language, turnSeconds } = setup;
  const seats = names.length + computers;
  const { fewest, most } = MODES[mode].seats;
  if (seats < fewest || seats > most) {
    const values = { mode: message(`mode.${mode}`), fewest, most, asked: seats };
    throw refused(fewest === most ? "console.seats" : "console.seatRange", values);
  }
  const options = { mode, seats, level, isOnOneDevice: true, ...puzzleOptions(setup) };

  await transactions.run(PLACE.scopeId, (transaction) =>
    settings.change(transaction, { language, turnSeconds }),
  );
  // A crash can leave a lobby half filled.
  if (matches.peek(PLACE)) await matches.dispatch({ ...requestBy(), type: "stop" });
  await matches.dispatch({ place: PLACE, type: "start", options });
  const blank = translatorFor(language).say("name.blank");
  for (const [index, name] of names.entries()) {
    const player = { id: `player-${index + 1}`, name: name.trim() || `${blank} ${index + 1}` };
    await matches.dispatch({ ...requestBy(player), type: "lobby", move: "join" });
  }
  for (let count = 0; count < computers; count++) {
    await matches.dispatch({ ...requestBy(), type: "lobby", move: "addComputer" });
  }
}

/** Typed puzzles are all played, so they decide the number of rounds. */
function puzzleOptions({ puzzles, mode, rounds, language }: Setup): StartOptions {
  if ("pack" in puzzles) {
    const category = puzzles.theme || null;
    return {
      puzzles: puzzles.pack,
      category,
      rounds: MODES[mode].rounds.canChoose ? rounds : null,
    };
  }
  const reading = readTypedPuzzles(puzzles.typed, { serverLanguage: language });
  if (reading.ok) {
    return { typed: { puzzles: reading.entries, language: reading.language, isFromPack: true } };
  }
  const [{ line, message: problem } = { line: null, message: message("read.empty") }] =
    reading.problems;
  throw line === null ? new Refused(problem) : refused("report.line", { line, problem });
}
