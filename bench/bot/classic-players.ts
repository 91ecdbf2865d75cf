import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ALPHABETS } from "../../src/engine/alphabets.ts";
import { drawBelow, seeded } from "../../src/engine/random.ts";
import type { Puzzle } from "../../src/engine/vocabulary.ts";
import { languageOfLocale, type Translator, translatorFor } from "../../src/language/translator.ts";
import { generalPack } from "../../src/packs/bundled.ts";
import type { Channel, Member, Message, Reply } from "../../test/stand-in/index.ts";
import { type MeteredBot, runConcurrently } from "./metered-bot.ts";

const SHOWN_BEFORE_SOLVING = 0.7;
const BOARD_PATIENCE_MS = 30_000;

const random = seeded("bench");

interface Game {
  channel: Channel;
  members: Member[];
}

interface GameOptions {
  /** By default, all of the bot's. */
  channels?: Channel[];
  rounds?: number;
  style?: "picture";
  /** The default is longer than a game ever waits for its next press. */
  turnSeconds?: number;
}

/** Three people in every channel, playing Classic by buttons: spins, letters, vowels and solves. */
export class ClassicPlayers {
  gamesEnded = 0;
  readonly #metered: MeteredBot;
  readonly #rounds: { rounds?: number };
  readonly #games: Game[];
  readonly #translator: Translator;
  /** The pack, without its spaces. */
  readonly #puzzles: Puzzle[];
  readonly #byFrequency: string[];

  /** They play in their servers' language, with its bundled pack. */
  static async start(
    metered: MeteredBot,
    { channels = metered.channels, rounds, style, turnSeconds = 3000 }: GameOptions = {},
  ) {
    const language = languageOfLocale(channels[0]?.server.locale) ?? "en";
    const packs = pathToFileURL(join(metered.build.dist, "src/packs/bundled.js"));
    const puzzles = await (await import(packs.href)).bundledPuzzles(generalPack(language));
    const players = new ClassicPlayers(metered, channels, translatorFor(language), puzzles, rounds);
    const settings = { turn_seconds: turnSeconds, ...(style && { style }) };
    const oneEach = [...new Map(channels.map((channel) => [channel.server, channel])).values()];
    await runConcurrently(oneEach, oneEach.length, (channel) =>
      channel
        .member("Admin", { permissions: ["ManageGuild"] })
        .command("wof-admin settings", settings),
    );
    await runConcurrently(players.#games, channels.length, (game) => players.#start(game));
    return players;
  }

  private constructor(
    metered: MeteredBot,
    channels: Channel[],
    translator: Translator,
    puzzles: readonly Puzzle[],
    rounds: number | undefined,
  ) {
    this.#metered = metered;
    this.#translator = translator;
    this.#rounds = rounds ? { rounds } : {};
    this.#games = channels.map((channel) => ({
      channel,
      members: channel.members("Ann", "Bob", "Cat"),
    }));
    this.#puzzles = puzzles.map(({ category, phrase }) => ({
      category: withoutSpaces(category),
      phrase: withoutSpaces(phrase),
    }));
    const text = puzzles.map(({ phrase }) => phrase).join("");
    const uses = (letter: string) => text.split(letter).length;
    this.#byFrequency = [...ALPHABETS[translator.language].letters].sort(
      (a, b) => uses(b) - uses(a),
    );
  }

  /** Makes `count` saved moves. Opening the solve modal and starting a game are not counted. */
  play(count: number) {
    return runConcurrently(this.#games, count, (game) => this.#move(game));
  }

  /** Makes a move in the game that has waited longest. Gives its board, and how long that took. */
  async playOne(canPlayIn: (channel: Channel) => boolean = () => true) {
    const at = this.#games.findIndex(({ channel }) => canPlayIn(channel));
    const [game] = at < 0 ? [] : this.#games.splice(at, 1);
    if (!game) throw new Error("Every game is waiting for a board.");
    const began = performance.now();
    const board = await this.#move(game);
    this.#games.push(game);
    return { board, ms: performance.now() - began };
  }

  #start({ members: [ann, player2, player3] }: Game) {
    if (!ann || !player2 || !player3) throw new Error("A game has three members.");
    return this.#metered.timed(ann.command("wof start", { player2, player3, ...this.#rounds }));
  }

  async #move(game: Game) {
    const { channel, members } = game;
    if (channel.board?.controls[0]?.customId.startsWith("rematch:")) {
      this.gamesEnded++;
      await this.#start(game);
    }
    const board = channel.board;
    const member = members.find(({ mention }) => board?.content.includes(mention)) ?? members[0];
    if (!board || !member) throw new Error(channel.describe());

    const reply = await this.#metered.timed(this.#choose(member, board));
    if (reply.private) throw new Error(`A move was refused: ${reply.text}`);
    return boardAfter(board, channel);
  }

  async #choose(member: Member, board: Message): Promise<Reply> {
    const { labels } = board;
    // Labels differ between builds, and ids do not.
    const labelOf = (verb: string) =>
      board.controls.find(({ customId }) => customId.startsWith(`game:${verb}:`))?.label ?? verb;
    const [again, solve] = [labelOf("again"), labelOf("solve")];
    const [spin, buy] = [labelOf("spin"), labelOf("vowels")];
    if (labels.includes(again)) return member.press(again, board);
    if (!labels.includes(solve)) {
      const likely = this.#byFrequency.filter((letter) => labels.includes(letter)).slice(0, 4);
      return member.press(likely[drawBelow(random, likely.length)] ?? "", board);
    }
    const canBuy = labels.includes(buy);
    const canSpin = labels.includes(spin);
    const answer = canBuy || canSpin ? this.#answerTo(board) : (this.#answerTo(board, 0) ?? "pass");
    if (answer) return (await this.#metered.timed(member.press(solve, board))).submit(answer);
    return member.press(canBuy && (!canSpin || drawBelow(random, 3) === 0) ? buy : spin, board);
  }

  /** The bundled phrase that fits a text board, once enough of it shows. */
  #answerTo({ block = "" }: Message, share = SHOWN_BEFORE_SOLVING) {
    const start = block.indexOf("\n\n");
    const tiles = withoutSpaces(
      block.slice(start, block.indexOf(this.#translator.say("board.consonants"))),
    ).replaceAll("^", "");
    if (tiles.replaceAll("_", "").length < share * tiles.length) return undefined;
    const heading = withoutSpaces(block.slice(0, start));
    const fits = (phrase: string) =>
      phrase.length === tiles.length &&
      [...tiles].every((tile, at) => tile === "_" || tile === phrase[at]);
    return this.#puzzles.find(({ category, phrase }) => fits(phrase) && heading.includes(category))
      ?.phrase;
  }
}

/** Without spaces, or the mark of a word that goes on. */
function withoutSpaces(text: string) {
  return text.replace(/[\s→]/g, "");
}

/** A move that passes the turn, or has a picture, is answered before its board arrives. */
function boardAfter(old: Message, channel: Channel) {
  const { board } = channel;
  if (board && board !== old) return board;
  return new Promise<Message>((resolve, reject) => {
    const giveUp = () => reject(new Error(`No board came.\n${channel.describe()}`));
    const timer = setTimeout(giveUp, BOARD_PATIENCE_MS);
    channel.onMessage = (message) => {
      if (!message.isBoard) return;
      channel.onMessage = undefined;
      clearTimeout(timer);
      resolve(message);
    };
  });
}
