import { setTimeout as sleep } from "node:timers/promises";
import { file, type Member, type Reply } from "../../test/stand-in/index.ts";
import { spread } from "../statistics.ts";
import { MeteredBot } from "./metered-bot.ts";

const PHRASE = "A KETTLE ON THE STOVE AND BREAD IN THE OVEN";
const BEAT_MS = 4000;

/** One Crowd puzzle, with the rate limits on. Each case has a bot to itself, fresh from its start. */
export async function crowdAnswers() {
  const rows = [
    await answerWithin(200, 5000),
    await answerWithin(200, 0),
    await answerWithin(500, 0),
  ];
  console.table(rows);
}

async function answerWithin(count: number, spanMs: number) {
  const metered = await MeteredBot.start(1);
  try {
    const { discord, bot } = metered;
    discord.options.rateLimits = true;
    discord.options.history = Number.POSITIVE_INFINITY;
    const [channel] = metered.channels;
    if (!channel) throw new Error("The bot has no channel.");
    const host = channel.member("Host", { permissions: ["ManageGuild"] });
    await host.command("wof-admin load", { puzzles: file("one.txt", `1\nSCENE:${PHRASE}\n`) });
    await host.command("wof start", { mode: "crowd", rounds: 1, puzzles: "one" });

    const editedAt: number[] = [];
    channel.onMessage = ({ isBoard }) => isBoard && editedAt.push(performance.now());
    const members = Array.from({ length: count }, (_, at) => channel.member(`Member ${at}`));
    const answers = await Promise.all(
      members.map((member, at) => sleep((spanMs * at) / count).then(() => answer(member, at))),
    );
    await channel.waitFor(RegExp(`SOLVERS: ${count}\\b`));
    channel.onMessage = undefined;

    while (!channel.board?.control("Rematch")) await bot.skipTime(BEAT_MS).then(() => sleep(200));
    let counted = 0;
    for (const [at, member] of members.entries()) {
      if (await isCountedOnce(member, answers[at] ?? [])) counted++;
    }
    const gaps = editedAt.slice(1).map((at, index) => at - (editedAt[index] ?? 0));
    const replies = answers.flat();
    return {
      load: `${count} ${spanMs > 0 ? `in ${spanMs / 1000} s` : "at once"}`,
      replies: replies.length,
      deferred: replies.filter(({ deferred }) => deferred).length,
      ...spread(replies.map(({ latencyMs }) => latencyMs ?? Number.POSITIVE_INFINITY)),
      "counted once": counted,
      edits: editedAt.length,
      "least gap ms": gaps.length > 0 ? Math.round(Math.min(...gaps)) : "",
      "429s": discord.refusals.filter(({ status }) => status === 429).length,
    };
  } finally {
    await metered.stop();
  }
}

/** One in ten is wrong first, and another one in ten sends the right answer twice. */
async function answer(member: Member, at: number) {
  const guesses = [at % 10 === 1 ? "no idea" : [], PHRASE, at % 10 === 2 ? PHRASE : []].flat();
  const { board } = member.channel;
  const boxes = await Promise.all(guesses.map(() => member.press("1 Solve", board)));
  return [...boxes, ...(await Promise.all(boxes.map((box, n) => box.submit(guesses[n] ?? ""))))];
}

/** They were promised one prize, and their stats show one game and that prize. */
async function isCountedOnce(member: Member, replies: Reply[]) {
  const prizes = replies.flatMap(({ text }) => /You get \*\*(.+?)\*\*/.exec(text)?.[1] ?? []);
  const { text } = await member.command("wof stats");
  const winnings = /^Winnings +(\S+)$/m.exec(text)?.[1];
  return prizes.length === 1 && /^Games +1$/m.test(text) && winnings === prizes[0];
}
