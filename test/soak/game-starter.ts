import { MODES } from "../../src/engine/modes/index.ts";
import { LEVELS, MODE_NAMES, type ModeName } from "../../src/engine/vocabulary.ts";
import { generalPack } from "../../src/packs/bundled.ts";
import type { Member, Message } from "../stand-in/index.ts";
import type { Context } from "./context.ts";
import { PLAYED_LANGUAGES } from "./puzzles.ts";
import type { SeededRandom } from "./random.ts";
import { choiceOn, choicesOn } from "./reading.ts";
import type { Sender } from "./sender.ts";

export const HIDDEN_PACK = "secret";

export interface Group {
  members: Member[];
  moderator: Member;
}

/** How a group gets from an empty channel to a game of any kind. */
export class GameStarter {
  readonly #context: Context;
  readonly #random: SeededRandom;
  readonly #sender: Sender;
  readonly #group: Group;
  /** Groups take the modes in turn, each from its own place, so that a short run has them all. */
  #turn: number;

  constructor(
    context: Context,
    random: SeededRandom,
    sender: Sender,
    group: Group,
    number: number,
  ) {
    this.#context = context;
    this.#random = random;
    this.#sender = sender;
    this.#group = group;
    this.#turn = number;
  }

  async start(finished: Message | undefined) {
    const [random, sender] = [this.#random, this.#sender];
    const { members, moderator } = this.#group;
    const rematch = choiceOn(finished, "rematch");
    if (rematch && random.chance(0.2))
      return void (await sender.press(random.pick(members), rematch));

    const mode = MODE_NAMES[this.#turn++ % MODE_NAMES.length] ?? "classic";
    if (random.chance(0.2)) return this.#host(random.pick(members), mode);
    const isHidden = random.chance(0.2);
    const starter = isHidden ? moderator : random.pick(members);
    const seating = this.#seating(mode);
    const seats = seating.seats ?? seating.teams;
    const computers = seats && random.chance(0.3) ? 1 : 0;
    const guests = random
      .shuffled(members.filter((member) => member !== starter))
      .slice(0, Math.min(random.between(0, 2), (seats ?? 1) - computers - 1));
    await sender.command(starter, { type: "start" }, "wof start", {
      mode,
      ...seating,
      ...(computers && { computers, level: random.pick(LEVELS) }),
      ...(MODES[mode].rounds.canChoose && random.chance(0.8) && { rounds: random.between(1, 2) }),
      ...Object.fromEntries(guests.map((guest, at) => [`player${at + 2}`, guest])),
      puzzles: isHidden ? HIDDEN_PACK : generalPack(random.pick(PLAYED_LANGUAGES)),
    });
  }

  async inLobby(leader: Member, lobby: Message) {
    const [random, sender] = [this.#random, this.#sender];
    const anyone = random.pick(this.#group.members);
    const isCareless = (share: number) => this.#context.phase === "playing" && random.chance(share);
    const inCharge = random.chance(0.1) ? this.#group.moderator : leader;
    const [begin, add, cancel, leave] = (["begin", "addComputer", "cancel", "leave"] as const).map(
      (name) => choiceOn(lobby, name),
    );
    const joins = choicesOn(lobby).filter(
      ({ name }) => !["begin", "addComputer", "cancel", "leave"].includes(name),
    );
    if (begin && !isCareless(0.6)) await sender.press(inCharge, begin);
    else if (add && isCareless(0.15)) await sender.press(inCharge, add);
    else if (cancel && isCareless(0.04)) await sender.press(inCharge, cancel);
    else if (leave && isCareless(0.1)) await sender.press(anyone, leave);
    else if (joins.length === 0 || random.chance(0.3))
      await sender.command(anyone, { type: "join" }, "wof join");
    else await sender.press(anyone, random.pick(joins));
  }

  async #host(host: Member, mode: ModeName) {
    const [random, sender] = [this.#random, this.#sender];
    const { rounds, puzzlesNeeded } = MODES[mode];
    const count = puzzlesNeeded(1) + (rounds.canChoose ? random.between(0, 2) : 0);
    const lines = this.#context.puzzles.invent(
      count,
      random.pick(PLAYED_LANGUAGES),
      host.id,
      random,
    );
    const options = { mode, ...this.#seating(mode) };
    const opened = await sender.command(host, { type: "look" }, "wof host", options);
    await sender.submit({ by: host, intent: { type: "start" } }, opened, lines);
  }

  #seating(mode: ModeName): { seats?: number; teams?: number } {
    const { seating, allowsTeams, seats } = MODES[mode];
    if (seating === "open" || seats.most === 1) return {};
    if (allowsTeams && this.#random.chance(0.4)) return { teams: this.#random.between(2, 3) };
    return { seats: this.#random.between(2, Math.min(4, seats.most)) };
  }
}
