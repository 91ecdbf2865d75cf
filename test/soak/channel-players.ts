import { setTimeout as sleep } from "node:timers/promises";
import { SECOND } from "../../src/support/time.ts";
import type { Channel, Member, Message } from "../stand-in/index.ts";
import type { Context } from "./context.ts";
import { GameStarter } from "./game-starter.ts";
import { MoveChooser } from "./move-chooser.ts";
import { SeededRandom } from "./random.ts";
import {
  addressee,
  altTextOf,
  appearanceOf,
  choiceOn,
  choicesOn,
  ENGLISH,
  type Intent,
  isFinished,
  isLobby,
  isTogether,
  movesOn,
} from "./reading.ts";
import { Sender } from "./sender.ts";

const NAMES = ["Ann", "Bob", "Cat", "Dan", "Fay"];
const BOARDS_REMEMBERED = 8;
/** Longer than a computer takes over a move. */
const SILENCE_MS = 3.5 * SECOND;
/** Longer than a short turn, at the speed that the soak's time runs. */
const IDLE_MS = 6 * SECOND;

/** The members of one channel, who play game after game and know only what Discord shows them. */
export class ChannelPlayers {
  readonly channel: Channel;
  readonly members: Member[];
  readonly moderator: Member;
  /** It has been told, while finishing, that nothing is left to play. */
  isDone = false;
  readonly #context: Context;
  readonly #random: SeededRandom;
  readonly #sender: Sender;
  readonly #starter: GameStarter;
  readonly #chooser: MoveChooser;
  /** A group that plays the daily puzzle has a new member for each attempt. */
  #dailyPlayer: Member | undefined;
  #board: Message | undefined;
  #boardAt = 0;
  #oldBoards: Message[] = [];
  #triesOnBoard = 0;

  constructor(context: Context, channel: Channel, seed: string, number: number) {
    const playsDaily = number % 13 === 5;
    this.channel = channel;
    this.moderator = channel.member("Mod", { permissions: ["ManageGuild"] });
    this.members = [...channel.members(...NAMES), this.moderator];
    this.#context = context;
    this.#random = new SeededRandom(`${seed}:${number}`);
    this.#sender = new Sender(context, this.#random);
    this.#starter = new GameStarter(context, this.#random, this.#sender, this, number);
    this.#chooser = new MoveChooser(context, this.#random, this.#sender, !playsDaily);
    this.#dailyPlayer = playsDaily ? this.moderator : undefined;
    channel.onMessage = (message) => this.#see(message);
  }

  async play() {
    while (this.#context.phase !== "over" && !this.isDone) {
      await sleep(this.#random.between(0, 2 * this.#context.pauseMs));
      await this.#step();
    }
  }

  #see(message: Message) {
    this.#context.recorder.saw(this.channel.id, message);
    const board = this.#board;
    const isBoard = appearanceOf(message) !== undefined;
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
    const isPlaying = this.#context.phase === "playing";
    if (this.#triesOnBoard >= 3) return this.#lookAgain();
    if (!board || isFinished(board)) return isPlaying ? this.#start(board) : this.#lookAgain();
    if (isPlaying && this.#random.chance(0.025)) return sleep(IDLE_MS);
    if (isPlaying && this.#random.chance(0.2)) return this.#interrupt(board);
    const resume = choiceOn(board, "resume");
    if (resume) return this.#asModerator({ type: "resume" });
    // Together goes on until it is stopped.
    if (isTogether(board) && (!isPlaying || this.#random.chance(0.05))) {
      return this.#asModerator({ type: "stop" });
    }
    if (movesOn(board).length === 0) {
      return performance.now() - this.#boardAt > SILENCE_MS ? this.#lookAgain() : undefined;
    }
    this.#triesOnBoard += 1;
    if (isLobby(board)) return this.#starter.inLobby(this.#moverOn(board), board);
    const isCrowd = choiceOn(board, "solve") && !addressee(board) && !this.#dailyPlayer;
    const movers = isCrowd
      ? this.#random.shuffled(this.members).slice(0, this.#random.between(1, 3))
      : [this.#moverOn(board)];
    await Promise.all(movers.map((mover) => this.#chooser.move(mover, board)));
  }

  #asModerator(intent: Intent) {
    this.#triesOnBoard += 1;
    return this.#sender.command(this.moderator, intent, `wof ${intent.type}`);
  }

  #moverOn(board: Message) {
    const text = isLobby(board) ? board.text : `${board.block} ${altTextOf(board)}`;
    const named = this.members
      .filter(({ name }) => text.includes(name))
      .sort((one, other) => text.lastIndexOf(one.name) - text.lastIndexOf(other.name));
    const leader = isLobby(board) ? named.at(-1) : undefined;
    const addressed = this.members.find(({ id }) => id === addressee(board));
    const anyone = this.#random.pick(named.length > 0 ? named : this.members);
    return this.#dailyPlayer ?? leader ?? addressed ?? anyone;
  }

  async #lookAgain() {
    const player = this.#dailyPlayer;
    const reply = await (player
      ? this.#sender.command(player, { type: "start" }, "wof daily")
      : this.#sender.command(this.moderator, { type: "look" }, "wof board"));
    if (!reply?.answered) return;
    if (!reply.text.includes(ENGLISH.say(player ? "board.gameOver" : "match.noGame"))) return;
    if (!player) this.#board = undefined;
    this.#triesOnBoard = 0;
    this.isDone = this.#context.phase === "finishing";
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
    await this.#starter.start(finished);
  }

  /** Anything but the move that the game is waiting for. */
  async #interrupt(board: Message) {
    const [random, sender] = [this.#random, this.#sender];
    const { mistakes } = this.#context.recorder;
    const anyone = random.pick(this.members);
    const old = this.#oldBoards.length > 0 && random.pick(this.#oldBoards);
    if (old && choicesOn(old).length > 0 && random.chance(0.35)) {
      mistakes.stalePress += 1;
      // The player on turn, so that staleness is the only thing wrong with it.
      await sender.press(this.#moverOn(board), random.pick(choicesOn(old)));
    } else if (this.#dailyPlayer) {
      await this.#lookAgain();
    } else if (random.chance(0.3)) {
      const join = choiceOn(board, "join");
      await (join
        ? sender.press(anyone, join)
        : sender.command(anyone, { type: "join" }, "wof join"));
    } else if (random.chance(0.2)) {
      await sender.command(anyone, { type: "leave" }, "wof leave");
    } else if (random.chance(0.25)) {
      const type = random.pick(["skip", "skip", "skip", "pause", "pause", "stop"] as const);
      await sender.command(random.chance(0.5) ? this.moderator : anyone, { type }, `wof ${type}`);
    } else if (anyone.id !== addressee(board)) {
      mistakes.stranger += 1;
      if (random.chance(0.1)) await this.#starter.start(undefined);
      else if (choicesOn(board).length > 0)
        await sender.press(anyone, random.pick(choicesOn(board)));
      else await sender.command(anyone, { type: "spin" }, "spin");
    }
  }
}
