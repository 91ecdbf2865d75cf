import { setTimeout as sleep } from "node:timers/promises";
import { SECOND } from "../../src/support/time.ts";
import type { Channel, Member, Message } from "../stand-in/index.ts";
import type { Dice } from "./dice.ts";
import { Hands } from "./hands.ts";
import { addressee, faceOf, isFinished } from "./reading.ts";
import type { Stage } from "./stage.ts";
import { Tactics } from "./tactics.ts";

const NAMES = ["Ann", "Bob", "Cat", "Dan"];
const BOARDS_REMEMBERED = 8;
/** Longer than a computer takes over a move. */
const SILENCE_MS = 3.5 * SECOND;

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
  readonly #tactics: Tactics;
  /** A party that plays the daily puzzle has a new member for each attempt. */
  #dailyPlayer: Member | undefined;
  #board: Message | undefined;
  #boardAt = 0;
  #oldBoards: Message[] = [];
  #triesOnBoard = 0;

  constructor(stage: Stage, channel: Channel, dice: Dice, playsDaily: boolean) {
    this.channel = channel;
    this.moderator = channel.member("Mod", { permissions: ["ManageGuild"] });
    this.members = [...channel.members(...NAMES), this.moderator];
    this.#stage = stage;
    this.#dice = dice;
    this.#hands = new Hands(stage, dice);
    this.#tactics = new Tactics(stage, dice, this.#hands, !playsDaily);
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
    const isRetiring = message.edits > 0 && message.labels.length === 0;
    if (isRetiring && message.id !== this.#board?.id) return;
    const player = this.#dailyPlayer;
    const isOurs = player ? message.origin?.userId === player.id && faceOf(message.text) : false;
    if (message.private && !isOurs) return;
    if (this.#board?.labels.length) {
      this.#oldBoards = [...this.#oldBoards, this.#board].slice(-BOARDS_REMEMBERED);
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
    if (isPlaying && this.#dice.chance(0.15)) return this.#misbehave(board);
    if (board.labels.length === 0) {
      return performance.now() - this.#boardAt > SILENCE_MS ? this.#lookAgain() : undefined;
    }
    this.#triesOnBoard += 1;
    const mover = this.#moverOn(board);
    if (!board.control("Join")) return this.#tactics.move(mover, board);
    return this.#tactics.inLobby(mover, this.#dice.pick(this.members), board);
  }

  #moverOn(board: Message) {
    const face = faceOf(board.text) ?? "";
    const seated = this.members
      .filter(({ name }) => face.includes(name))
      .sort((a, b) => face.indexOf(a.name) - face.indexOf(b.name));
    const host = board.control("Join") && seated[0];
    const addressed = this.members.find(({ id }) => id === addressee(board));
    const anyone = this.#dice.pick(seated.length > 0 ? seated : this.members);
    return this.#dailyPlayer ?? host ?? addressed ?? anyone;
  }

  async #lookAgain() {
    const player = this.#dailyPlayer;
    const reply = await (player
      ? this.#hands.command(player, { type: "start" }, "wof daily")
      : this.#hands.command(this.moderator, { type: "look" }, "wof board"));
    if (!reply?.answered) return;
    if (!(player ? reply.text.includes("GAME OVER") : reply.text.includes("no game"))) return;
    this.#board = undefined;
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
    await this.#tactics.start(this.#dice.shuffled(this.members), finished);
  }

  async #misbehave(board: Message) {
    const [dice, hands] = [this.#dice, this.#hands];
    const { mischief } = this.#stage.witness;
    const anyone = dice.pick(this.members);
    const old = this.#oldBoards.length > 0 && dice.pick(this.#oldBoards);
    if (old && dice.chance(0.5)) {
      mischief.stalePress += 1;
      // The player on turn, so that staleness is the only thing wrong with it.
      await hands.press(this.#moverOn(board), dice.pick(old.labels), old);
    } else if (this.#dailyPlayer) {
      await this.#lookAgain();
    } else if (dice.chance(0.1)) {
      await hands.command(anyone, { type: "leave" }, "wof leave");
    } else if (dice.chance(0.02)) {
      await hands.command(this.moderator, { type: "stop" }, "wof stop");
    } else if (anyone.id !== addressee(board)) {
      mischief.stranger += 1;
      if (board.labels.length > 0) await hands.press(anyone, dice.pick(board.labels), board);
      else await hands.command(anyone, { type: "spin" }, "spin");
    }
  }
}
