import { ALPHABETS } from "../../src/engine/alphabets.ts";
import { drawBelow, seeded } from "../../src/engine/random.ts";
import type { Puzzle } from "../../src/engine/vocabulary.ts";
import { languageOfLocale, type Translator, translatorFor } from "../../src/language/translator.ts";
import { bundledPuzzles, generalPack } from "../../src/packs/bundled.ts";
import type { Channel, Member, Message, Reply } from "../../test/stand-in/index.ts";
import { inFlight, type Rig } from "./rig.ts";

const SHOWN_BEFORE_SOLVING = 0.7;
const BOARD_PATIENCE_MS = 30_000;

const random = seeded("bench");

/** Each number of requests that a single move has been seen to take. */
interface RequestCounts {
  turnStays: Set<number>;
  turnPasses: Set<number>;
}

interface Match {
  channel: Channel;
  members: Member[];
}

interface Seating {
  /** By default, all of the rig's. */
  channels?: Channel[];
  rounds?: number;
  style?: "picture";
}

/** Three people in every channel, playing Classic by buttons: spins, letters, vowels and solves. */
export class ClassicPlayers {
  readonly requests: RequestCounts = { turnStays: new Set(), turnPasses: new Set() };
  gamesEnded = 0;
  readonly #rig: Rig;
  readonly #rounds: { rounds?: number };
  readonly #tables: Match[];
  readonly #translator: Translator;
  /** The pack, without its spaces. */
  readonly #puzzles: Puzzle[];
  readonly #byFrequency: string[];

  /** They play in their servers' language, with its bundled pack. */
  static async sitDown(rig: Rig, { channels = rig.channels, rounds, style }: Seating = {}) {
    const language = languageOfLocale(channels[0]?.server.locale) ?? "en";
    const puzzles = await bundledPuzzles(generalPack(language));
    const players = new ClassicPlayers(rig, channels, translatorFor(language), puzzles, rounds);
    // A game waits longer for its next press than the default clock would allow.
    const settings = { turn_seconds: 3000, ...(style && { style }) };
    const oneEach = [...new Map(channels.map((channel) => [channel.server, channel])).values()];
    await inFlight(oneEach, oneEach.length, (channel) =>
      channel
        .member("Admin", { permissions: ["ManageGuild"] })
        .command("wof-admin settings", settings),
    );
    await inFlight(players.#tables, channels.length, (match) => players.#start(match));
    return players;
  }

  private constructor(
    rig: Rig,
    channels: Channel[],
    translator: Translator,
    puzzles: readonly Puzzle[],
    rounds: number | undefined,
  ) {
    this.#rig = rig;
    this.#translator = translator;
    this.#rounds = rounds ? { rounds } : {};
    this.#tables = channels.map((channel) => ({
      channel,
      members: channel.members("Ann", "Bob", "Cat"),
    }));
    this.#puzzles = puzzles.map(({ category, phrase }) => ({
      category: squeezed(category),
      phrase: squeezed(phrase),
    }));
    const text = puzzles.map(({ phrase }) => phrase).join("");
    const uses = (letter: string) => text.split(letter).length;
    this.#byFrequency = [...ALPHABETS[translator.language].letters].sort(
      (a, b) => uses(b) - uses(a),
    );
  }

  /** Makes `count` saved moves. Opening the solve modal and starting a game are not counted. */
  play(count: number) {
    return inFlight(this.#tables, count, (match) => this.#move(match));
  }

  /** Makes a move in the game that has waited longest. Gives its board, and how long that took. */
  async playOne(canPlayIn: (channel: Channel) => boolean = () => true) {
    const at = this.#tables.findIndex(({ channel }) => canPlayIn(channel));
    const [match] = at < 0 ? [] : this.#tables.splice(at, 1);
    if (!match) throw new Error("Every game is waiting for a board.");
    const began = performance.now();
    const board = await this.#move(match);
    this.#tables.push(match);
    return { board, ms: performance.now() - began };
  }

  #start({ members: [ann, player2, player3] }: Match) {
    if (!ann || !player2 || !player3) throw new Error("A table has three members.");
    return this.#rig.timed(ann.command("wof start", { player2, player3, ...this.#rounds }));
  }

  async #move(match: Match) {
    const { channel, members } = match;
    if (channel.board?.control(this.#translator.say("button.rematch"))) {
      this.gamesEnded++;
      await this.#start(match);
    }
    const board = channel.board;
    const member = members.find(({ mention }) => board?.content.includes(mention)) ?? members[0];
    if (!board || !member) throw new Error(channel.describe());

    const reply = await this.#rig.timed(this.#choose(member, board));
    if (reply.private) throw new Error(`A move was refused: ${reply.text}`);
    const next = await boardAfter(board, channel);
    this.requests[next.id === board.id ? "turnStays" : "turnPasses"].add(reply.requests.length);
    return next;
  }

  async #choose(member: Member, board: Message): Promise<Reply> {
    const { labels } = board;
    const again = this.#translator.say("button.playAgain");
    const solve = this.#translator.say("button.solve");
    const spin = this.#translator.say("button.spin");
    const buy = this.#translator.say("button.buyVowel");
    if (labels.includes(again)) return member.press(again, board);
    if (!labels.includes(solve)) {
      const likely = this.#byFrequency.filter((letter) => labels.includes(letter)).slice(0, 4);
      return member.press(likely[drawBelow(random, likely.length)] ?? "", board);
    }
    const canBuy = labels.includes(buy);
    const canSpin = labels.includes(spin);
    const answer = canBuy || canSpin ? this.#answerTo(board) : (this.#answerTo(board, 0) ?? "pass");
    if (answer) return (await this.#rig.timed(member.press(solve, board))).submit(answer);
    return member.press(canBuy && (!canSpin || drawBelow(random, 3) === 0) ? buy : spin, board);
  }

  /** The bundled phrase that fits a text board, once enough of it shows. */
  #answerTo({ block = "" }: Message, share = SHOWN_BEFORE_SOLVING) {
    const start = block.indexOf("\n\n");
    const tiles = squeezed(
      block.slice(start, block.indexOf(this.#translator.say("board.consonants"))),
    );
    if (tiles.replaceAll("_", "").length < share * tiles.length) return undefined;
    const heading = squeezed(block.slice(0, start));
    const fits = (phrase: string) =>
      phrase.length === tiles.length &&
      [...tiles].every((tile, at) => tile === "_" || tile === phrase[at]);
    return this.#puzzles.find(({ category, phrase }) => fits(phrase) && heading.includes(category))
      ?.phrase;
  }
}

/** Without spaces, or the mark of a word that goes on. */
function squeezed(text: string) {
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
