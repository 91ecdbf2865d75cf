import { drawBelow, seeded } from "../../src/engine/random.ts";
import { bundledPuzzles } from "../../src/packs/bundled.ts";
import {
  type Channel,
  type Member,
  type Message,
  type Reply,
  until,
} from "../../test/stand-in/index.ts";
import { inFlight, type Rig } from "./rig.ts";

const BY_FREQUENCY = "ETAOINSRHLDCUMFPGWYBVKXJQZ";
const SHOWN_BEFORE_SOLVING = 0.7;

const puzzles = await bundledPuzzles("general");
const random = seeded("bench");

/** Each number of requests that a single move has been seen to take. */
interface RequestCounts {
  turnStays: Set<number>;
  turnPasses: Set<number>;
}

interface Table {
  channel: Channel;
  members: Member[];
}

/** Three people in every channel, playing Classic by buttons: spins, letters, vowels and solves. */
export class ClassicPlayers {
  readonly requests: RequestCounts = { turnStays: new Set(), turnPasses: new Set() };
  gamesEnded = 0;
  readonly #rig: Rig;
  readonly #rounds: { rounds?: number };
  readonly #tables: Table[];

  constructor(rig: Rig, rounds?: number) {
    this.#rig = rig;
    this.#rounds = rounds ? { rounds } : {};
    this.#tables = rig.channels.map((channel) => ({
      channel,
      members: channel.members("Ann", "Bob", "Cat"),
    }));
  }

  async sitDown() {
    // A game waits longer for its next press than the default clock would allow.
    const servers = [
      ...new Map(this.#rig.channels.map((channel) => [channel.server, channel])).values(),
    ];
    await inFlight(servers, servers.length, (channel) =>
      channel
        .member("Admin", { permissions: ["ManageGuild"] })
        .command("wof-admin settings", { turn_seconds: 3000 }),
    );
    await inFlight(this.#tables, this.#tables.length, (table) => this.#start(table));
  }

  /** Makes `count` saved moves. Opening the solve modal and starting a game are not counted. */
  play(count: number) {
    return inFlight(this.#tables, count, (table) => this.#move(table));
  }

  #start({ members: [ann, player2, player3] }: Table) {
    if (!ann || !player2 || !player3) throw new Error("A table has three members.");
    return this.#rig.timed(ann.command("wof start", { player2, player3, ...this.#rounds }));
  }

  async #move(table: Table) {
    const { channel, members } = table;
    if (channel.board?.control("Rematch")) {
      this.gamesEnded++;
      await this.#start(table);
    }
    const board = channel.board;
    const member = members.find(({ mention }) => board?.content.includes(mention)) ?? members[0];
    if (!board || !member) throw new Error(channel.describe());

    const reply = await this.#rig.timed(this.#choose(member, board));
    if (reply.private) throw new Error(`A move was refused: ${reply.text}`);
    if (reply.message?.components.length === 0) await until(() => channel.board?.id !== board.id);
    const kind = channel.board?.id === board.id ? "turnStays" : "turnPasses";
    this.requests[kind].add(reply.requests.length);
  }

  async #choose(member: Member, board: Message): Promise<Reply> {
    const { labels } = board;
    if (labels.includes("Play again")) return member.press("Play again", board);
    if (!labels.includes("1 Solve")) {
      const likely = [...BY_FREQUENCY].filter((letter) => labels.includes(letter)).slice(0, 4);
      return member.press(likely[drawBelow(random, likely.length)] ?? "", board);
    }
    const canBuy = labels.includes("3 Buy vowel");
    const canSpin = labels.includes("2 Spin");
    const answer = answerTo(board, canBuy || canSpin ? SHOWN_BEFORE_SOLVING : 0);
    if (answer) return (await this.#rig.timed(member.press("1 Solve", board))).submit(answer);
    return member.press(
      canBuy && (!canSpin || drawBelow(random, 3) === 0) ? "3 Buy vowel" : "2 Spin",
      board,
    );
  }
}

/** The bundled phrase that fits a board, once enough of it shows. */
function answerTo({ block = "" }: Message, share: number) {
  const tiles = block.slice(block.indexOf("\n\n"), block.indexOf("CONSONANTS:")).replace(/\s/g, "");
  if (tiles.replaceAll("_", "").length < share * tiles.length) return undefined;
  const fits = (phrase: string) =>
    phrase.length === tiles.length &&
    [...tiles].every((tile, at) => tile === "_" || tile === phrase[at]);
  return puzzles.find(
    ({ category, phrase }) => block.includes(category) && fits(phrase.replaceAll(" ", "")),
  )?.phrase;
}
