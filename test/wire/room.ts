import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished } from "vitest";
import { BotProcess, type Channel, file, type Member, StandIn } from "../stand-in/index.ts";
import { storeFiles } from "./stored-files.ts";

/** Each hint is different, so a test can tell the answer from the board. */
export const PUZZLES: Record<string, string> = {
  FILM: "THE WIZARD OF OZ",
  SNACK: "TOAST & BUTTER",
  PLACE: "THE GREAT OUTDOORS",
  SAYING: "TIME TO GET STARTED",
  ANIMAL: "SPOTTED TURTLE",
  JOB: "STREET ARTIST",
  THING: "TEAPOT",
  HOBBY: "TABLE TENNIS",
};

export function puzzleFile(puzzles = PUZZLES, name = "test.txt") {
  const lines = Object.entries(puzzles).map(([hint, phrase]) => `${hint}:${phrase}`);
  return file(name, [lines.length, ...lines].join("\n"));
}

export function wheelFile(wedges: (number | string)[], name = "test.txt") {
  return file(name, [wedges.length, ...wedges].join("\n"));
}

export function answerIn(channel: Channel, puzzles = PUZZLES) {
  const hint = /HINT: (.*)/.exec(channel.board?.block ?? "")?.[1] ?? "";
  const answer = puzzles[hint];
  if (!answer) throw new Error(`No known hint is on the board:\n${channel.board?.text}`);
  return answer;
}

/** The name beside the `>` on the newest board. */
export function onTurn(channel: Channel) {
  return /^> (\S+)/m.exec(channel.board?.block ?? "")?.[1];
}

/** A player's two amounts on the newest board, such as ["$500", "$0"]. */
export function moneyOf(channel: Channel, { name }: Member) {
  return new RegExp(`^[> ] ${name}\\s+(\\S+)\\s+(\\S+)$`, "m")
    .exec(channel.board?.block ?? "")
    ?.slice(1);
}

/** A stand-in, by default simulated. The test fails if a bot breaks any of Discord's rules. */
export async function openDiscord(options: RoomOptions["standIn"] = {}) {
  const discord = await StandIn.start({ simulated: true, ...options });
  const { poll } = expect;
  if (discord.simulation) Object.assign(expect, { poll: pollOnVirtualTime });
  onTestFinished(async () => {
    expect.poll = poll;
    await discord.stop();
    expect(discord.violations).toEqual([]);
  });
  return discord;
}

/** `expect.poll` for a simulation. vitest's own waits on real timers, so no time would pass. */
function pollOnVirtualTime(look: () => unknown, { timeout = 1000, interval = 50 } = {}) {
  const matchers = (isNegated: boolean): object =>
    new Proxy(
      {},
      {
        get(_, matcher: string) {
          if (matcher === "not") return matchers(true);
          return async (...expected: unknown[]) => {
            for (const giveUpAt = performance.now() + timeout; ; await sleep(interval)) {
              try {
                const assertion = expect(await look());
                const subject = isNegated ? assertion.not : assertion;
                return Reflect.get(subject, matcher).apply(subject, expected);
              } catch (error) {
                if (performance.now() >= giveUpAt) throw error;
              }
            }
          };
        },
      },
    );
  return matchers(false);
}

interface RoomOptions {
  /** Loaded as the pack "test". Null keeps the bundled pack. */
  puzzles?: Record<string, string> | null;
  /** Loaded as the wheel "test", which Classic takes by default. Null keeps each mode's own. */
  wheel?: (number | string)[] | null;
  settings?: Record<string, string | number>;
  env?: Record<string, string>;
  /** Run the bot as a child process, on real sockets and in real time. It is far slower. */
  realProcess?: boolean;
  standIn?: Parameters<typeof StandIn.start>[0];
}

/**
 * The built bot, a channel, three players and an admin. Unless told otherwise the pack is `PUZZLES`
 * and every spin is $500.
 */
export async function openRoom(options: RoomOptions = {}) {
  const { puzzles = PUZZLES, wheel = [500], settings, env, realProcess, standIn } = options;
  const discord = await openDiscord({ simulated: !realProcess, ...standIn });
  const server = discord.addServer();
  const channel = server.addChannel();
  const [ann, bob, cat] = channel.members("Ann", "Bob", "Cat");
  const admin = channel.member("Admin", { permissions: ["ManageGuild"] });
  const bot = new BotProcess(discord, { env });
  await storeFiles(bot, server.id, {
    puzzles: puzzles && puzzleFile(puzzles),
    wheel: wheel && wheelFile(wheel),
  });
  await bot.restart();
  if (settings) await admin.command("wof-admin settings", settings);

  /** Starts Classic for Ann, Bob and Cat, in that order. */
  const startClassic = (more = {}) =>
    ann.command("wof start", { player2: bob, player3: cat, ...more });
  const answer = () => answerIn(channel, puzzles ?? {});
  return { discord, server, channel, bot, ann, bob, cat, admin, startClassic, answer };
}
