import { setTimeout as sleep } from "node:timers/promises";
import { SECOND } from "../../src/support/time.ts";
import type { Channel, Member, Message } from "../stand-in/index.ts";
import { Dice } from "./dice.ts";
import { Hands } from "./hands.ts";
import { Openings } from "./openings.ts";
import {
  addressee,
  altTextOf,
  choiceOn,
  choicesOn,
  faceOf,
  isFinished,
  isLobby,
  WORDS,
} from "./reading.ts";
import type { Stage } from "./stage.ts";
import { Tactics } from "./tactics.ts";

const NAMES = ["Ann", "Bob", "Cat", "Dan", "Fay"];
const BOARDS_REMEMBERED = 8;
/** Longer than a computer takes over a move. */
const SILENCE_MS = 3.5 * SECOND;
/** Longer than a short turn, at the speed that the soak's time runs. */
const NAP_MS = 6 * SECOND;

/** The members of one channel, who play game after game and know only what Discord shows them. */
export class Party {
  readonly channel: Channel;
  readonly members: Member[];
  readonly moderator: Member;
  /** It has been told, while finishing, that nothing is left to play. */
  isDone = false;
  readonly #stage: Stage;
  readonly #dice: Dice;
  readonly #hands: Hands;
  readonly #openings: Openings;
  readonly #tactics: Tactics;
  /** A party that plays the daily puzzle has a new member for each attempt. */
  #dailyPlayer: Member | undefined;
  #board: Message | undefined;
  #boardAt = 0;
  #oldBoards: Message[] = [];
  #triesOnBoard = 0;

  constructor(stage: Stage, channel: Channel, seed: string, number: number) {
    const playsDaily = number % 13 === 5;
    this.channel = channel;
    this.moderator = channel.member("Mod", { permissions: ["ManageGuild"] });
    this.members = [...channel.members(...NAMES), this.moderator];
    this.#stage = stage;
    this.#dice = new Dice(`${seed}:${number}`);
    this.#hands = new Hands(stage, this.#dice);
    this.#openings = new Openings(stage, this.#dice, this.#hands, this, number);
    this.#tactics = new Tactics(stage, this.#dice, this.#hands, !playsDaily);
    this.#dailyPlayer = playsDaily ? this.moderator : undefined;
    channel.onMessage = (message) => this.#see(message);
  }

  async play() {
    while (this.#stage.phase !== "over" && !this.isDone) {
      await sleep(this.#dice.between(0, 2 * this.#stage.pauseMs));
      await this.#step();
    }
  }

  #see(message: Message) {
    this.#stage.witness.saw(this.channel.id, message);
    const board = this.#board;
    const isBoard = faceOf(message) !== undefined;
    const isForUs = !message.private || message.origin?.userId === this.#dailyPlayer?.id;
    const isOutOfSight = board && BigInt(message.id) < BigInt(board.id) && !message.private;
    if (message.id !== board?.id && (!isBoard || !isForUs || isOutOfSight)) return;
    if (board?.labels.length) {
      this.#oldBoards = [...this.#oldBoards, board].slice(-BOARDS_REMEMBERED);
    }
    this.#board = message;
    this.#boardAt = performance.now();
    this.#triesOnBoard = 0;
  }

  async #step() {
    const board = this.#board;
    const isPlaying = this.#stage.phase === "playing";
    if (this.#triesOnBoard >= 3) return this.#lookAgain();
    if (!board || isFinished(board)) return isPlaying ? this.#start(board) : this.#lookAgain();
    if (isPlaying && this.#dice.chance(0.025)) return sleep(NAP_MS);
    if (isPlaying && this.#dice.chance(0.2)) return this.#interrupt(board);
    if (choicesOn(board).every(({ name }) => name === "join" || name === "quit")) {
      return performance.now() - this.#boardAt > SILENCE_MS ? this.#lookAgain() : undefined;
    }
    this.#triesOnBoard += 1;
    if (isLobby(board)) return this.#openings.inLobby(this.#moverOn(board), board);
    const isCrowd = choiceOn(board, "solve") && !addressee(board) && !this.#dailyPlayer;
    const movers = isCrowd
      ? this.#dice.shuffled(this.members).slice(0, this.#dice.between(1, 3))
      : [this.#moverOn(board)];
    await Promise.all(movers.map((mover) => this.#tactics.move(mover, board)));
  }

  #moverOn(board: Message) {
    const text = isLobby(board) ? board.text : `${board.block} ${altTextOf(board)}`;
    const named = this.members
      .filter(({ name }) => text.includes(name))
      .sort((one, other) => text.lastIndexOf(one.name) - text.lastIndexOf(other.name));
    const leader = isLobby(board) ? named.at(-1) : undefined;
    const addressed = this.members.find(({ id }) => id === addressee(board));
    const anyone = this.#dice.pick(named.length > 0 ? named : this.members);
    return this.#dailyPlayer ?? leader ?? addressed ?? anyone;
  }

  async #lookAgain() {
    const player = this.#dailyPlayer;
    const reply = await (player
      ? this.#hands.command(player, { type: "start" }, "wof daily")
      : this.#hands.command(this.moderator, { type: "look" }, "wof board"));
    if (!reply?.answered) return;
    if (!reply.text.includes(WORDS.say(player ? "board.gameOver" : "match.noGame"))) return;
    if (!player) this.#board = undefined;
    this.#triesOnBoard = 0;
    this.isDone = this.#stage.phase === "finishing";
  }

  async #start(finished: Message | undefined) {
    if (this.#dailyPlayer) {
      if (finished) {
        this.#dailyPlayer = this.channel.member("Eve");
        this.members.push(this.#dailyPlayer);
        this.#board = undefined;
        this.#oldBoards = [];
      }
      return this.#lookAgain();
    }
    this.#triesOnBoard += 1;
    await this.#openings.start(finished);
  }

  /** Anything but the move that the game is waiting for. */
  async #interrupt(board: Message) {
    const [dice, hands] = [this.#dice, this.#hands];
    const { mischief } = this.#stage.witness;
    const anyone = dice.pick(this.members);
    const old = this.#oldBoards.length > 0 && dice.pick(this.#oldBoards);
    if (old && dice.chance(0.35)) {
      mischief.stalePress += 1;
      // The player on turn, so that staleness is the only thing wrong with it.
      await hands.press(this.#moverOn(board), dice.pick(choicesOn(old)));
    } else if (this.#dailyPlayer) {
      await this.#lookAgain();
    } else if (dice.chance(0.3)) {
      const join = choiceOn(board, "join");
      await (join
        ? hands.press(anyone, join)
        : hands.command(anyone, { type: "join" }, "wof join"));
    } else if (dice.chance(0.2)) {
      await hands.command(anyone, { type: "leave" }, "wof leave");
    } else if (dice.chance(0.25)) {
      const type = dice.chance(0.85) ? "skip" : "stop";
      await hands.command(dice.chance(0.5) ? this.moderator : anyone, { type }, `wof ${type}`);
    } else if (anyone.id !== addressee(board)) {
      mischief.stranger += 1;
      if (dice.chance(0.1)) await this.#openings.start(undefined);
      else if (board.labels.length > 0) await hands.press(anyone, dice.pick(choicesOn(board)));
      else await hands.command(anyone, { type: "spin" }, "spin");
    }
  }
}
