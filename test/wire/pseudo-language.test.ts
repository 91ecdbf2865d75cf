import { expect, it } from "vitest";
import { en } from "../../src/language/en/index.ts";
import { BUNDLED_PACKS } from "../../src/packs/bundled.ts";
import { DAY, HOUR, SECOND } from "../../src/support/time.ts";
import { NOT_WORDS, pseudo } from "../language/pseudo.mjs";
import { file, type Member } from "../stand-in/index.ts";
import { openRoom, wheelFile } from "./room.ts";

const PRELOAD = new URL("../language/pseudo-preload.mjs", import.meta.url).href;
const PHRASES = ["ТОРТ", "ТОРТ И ЧАЙ", "ТОРТ И СОК", "ТОРТ И МЁД", "ТОРТ И СЫР", "ТОРТ И КВАС"];
const PACK_NAMES = new RegExp(`\\b(${BUNDLED_PACKS.join("|")})(?![\\w-])`, "g");
const HINTS = "АБВГДЕ";

/** What stays as it is in every language: names of options, files and formats, and "x" for times. */
const UNTRANSLATED =
  /\b(x\d*|txt|csv|json|xlsx|utf|skip_bad|separator|columns|header|language|encoding|swap|puzzles|wheel|easy|classic|blitz|solo|show|fair|crowd|together|custom|UTC|True|ru|(BANKRUPT, .*JACKPOT))\b/g;

it("says nothing in English in any mode, an admin's commands or a failed upload", {
  timeout: 240_000,
}, async () => {
  const env = { NODE_OPTIONS: `--import=${PRELOAD}` };
  const { discord, bot } = await openRoom({
    puzzles: null,
    wheel: null,
    env,
    realProcess: true,
    standIn: { rateLimits: false },
  });
  const server = discord.addServer({ locale: "ru" });
  const channel = server.addChannel();
  const [anna, boris, vera] = channel.members("Анна", "Борис", "Вера");
  const admin = channel.member("Галя", { permissions: ["ManageGuild"] });
  const modals: unknown[] = [];
  const press = async (member: Member, code: keyof typeof en) => {
    const reply = await member.press(pseudo(en[code]));
    modals.push(reply.modal);
    return reply;
  };
  const answer = () =>
    PHRASES[HINTS.indexOf(/: ([А-Е])\n/.exec(channel.board?.block ?? "")?.[1] ?? "")] ?? "";
  const solve = async (member: Member) => (await press(member, "button.solve")).submit(answer());
  const start = (mode: string, more = {}) =>
    anna.command("wof start", { mode, wheel: "круг", ...more });
  const two = { player2: boris, seats: 2, rounds: 1 };

  await admin.command("wof-admin load", { puzzles: file("плохой.txt", "3\nЕда:Торт\nЕда:\n") });
  await admin.command("wof-admin load", { wheel: file("плохой.txt", "500\nноль\n") });
  const lines = PHRASES.map((phrase, at) => `${HINTS[at]}:${phrase}`);
  await admin.command("wof-admin load", {
    puzzles: file("торты.txt", lines.join("\n")),
    wheel: wheelFile([500], "круг.txt"),
  });
  await press(admin, "preview.save");
  await channel.waitFor(({ text }) => text.includes(pseudo(en["library.loaded"])), 60_000);
  await admin.command("wof-admin add", { category: "Еда", phrase: "Суп" });
  await admin.command("wof-admin drop", { phrase: "Нет такой" });
  for (const line of ["list", "settings", "export", "reset"])
    await admin.command(`wof-admin ${line}`);

  await admin.command("wof-admin setup");
  for (const page of ["select.schedule.daily", "button.gameNight"] as const) {
    await press(admin, page);
    await press(admin, "setup.back");
  }
  for (const time of ["чай", "9:00"])
    await admin.command("wof-admin schedule add", { what: "daily", time });
  for (const line of ["list", "remove"]) await admin.command(`wof-admin schedule ${line}`);

  for (const mode of ["classic", "blitz", "fair"]) {
    await start(mode, two);
    await boris.command("spin");
    await press(anna, "button.spin");
    await anna.pick("Т");
    await press(anna, "button.buyVowel");
    await anna.pick("О");
    await anna.command("spin");
    await anna.command("letter", { letter: "а" });
    await press(boris, "button.quit");
    await press(boris, "button.goBack");
    await solve(boris);
  }
  await start("solo");
  await press(anna, "button.spin");
  await anna.pick("Я");
  await solve(anna);

  await start("show", two);
  for (let tossUp = 0; tossUp < 2; tossUp++) {
    await (await press(anna, "button.buzz")).submit(answer());
    await press(anna, "button.nextPuzzle");
  }
  await solve(anna);
  await press(anna, "button.nextPuzzle");
  for (const letter of "БГДА") await anna.pick(letter);
  await solve(anna);

  await start("crowd", { rounds: 1 });
  await vera.command("solve", { answer: "нет" });
  await solve(vera);
  await solve(boris);
  const hasEnded = () => channel.board?.labels.includes(pseudo(en["button.rematch"]));
  await expect
    .poll(() => bot.skipTime(4 * SECOND).then(hasEnded), { timeout: 60_000, interval: 300 })
    .toBe(true);

  const box = await admin.command("wof host", { teams: 2 });
  modals.push(box.modal);
  await box.submit("Еда:?!");
  await (await press(admin, "button.editPuzzles")).submit("А:Торт\nБ:Торт и чай");
  for (const member of [anna, boris]) await press(member, "button.join");
  await press(admin, "button.begin");
  await vera.command("wof join");
  await admin.command("wof skip");
  await bot.skipTime(120 * SECOND);
  await admin.command("wof stop");

  await anna.command("wof start", { computers: 1 });
  await press(anna, "button.begin");
  await anna.command("quit");
  await anna.command("wof daily");
  await press(anna, "button.quit");
  await press(anna, "button.end");
  await press(anna, "daily.share");
  await anna.command("wof leaderboard", { period: "week" });
  for (const line of ["stats", "leaderboard", "champions", "help", "board", "forget"])
    await anna.command(`wof ${line}`);
  await bot.skipTime(DAY - (discord.clock.now() % DAY) + 10 * HOUR);
  await channel.waitFor(/^## 🎡/);
  expect(channel.messages.length).toBeGreaterThan(40);

  const controls = channel.messages.map(({ components }) => components);
  const labels = JSON.stringify([controls, modals]).match(
    /"(label|title|description|placeholder)":".*?"/g,
  );
  const seen = [
    ...channel.messages.map(({ content }) => content.replaceAll("```", "\n")),
    ...(labels ?? []).map((field) => JSON.parse(field.replace(/^"\w+":/, ""))),
  ];
  const english = seen
    .flatMap((text) => text.split("\n"))
    .filter((line) =>
      /[a-z]/i.test(
        line
          .replace(NOT_WORDS, "")
          .replace(/(?<=\d|[А-Я])x/g, "")
          .replace(PACK_NAMES, "")
          .replace(UNTRANSLATED, ""),
      ),
    );
  expect([...new Set(english)]).toEqual([]);
});
