import { HOUR, SECOND } from "../../src/support/time.ts";
import type { Member, Message } from "../stand-in/index.ts";
import { openRoom } from "./room.ts";

const WORDS = "AMBER CORAL GREEN IVORY LILAC OLIVE PEACH WHITE".split(" ");
const THINGS = "BICYCLE CURTAIN DOLPHIN FEATHER GIRAFFE HAMMOCK LANTERN PENGUIN".split(" ");

/** Enough for a month with no repeat. Each hint is different, so a test can tell the answer. */
const PUZZLES = Object.fromEntries(
  WORDS.flatMap((word, row) => THINGS.map((thing, at) => [`HINT ${row}${at}`, `${word} ${thing}`])),
);

export function answerOn(message: Message | undefined) {
  const answer = PUZZLES[/HINT: (.*)/.exec(message?.block ?? "")?.[1] ?? ""];
  if (!answer) throw new Error(`No known hint is on the board:\n${message?.text}`);
  return answer;
}

/**
 * A room on Monday 8 March 2027 at noon UTC, whose admin and bot can both hand out `champion`.
 * The daily puzzle comes from `PUZZLES`.
 */
export async function openCommunity(settings = {}) {
  const room = await openRoom({
    puzzles: PUZZLES,
    settings: { daily_puzzles: "test", ...settings },
    standIn: { startDate: Date.UTC(2027, 2, 8, 12) },
  });
  const { discord, server, channel, admin } = room;
  const staff = server.addRole("Staff").giveTo(admin);
  const champion = server.addRole("Champion");
  server.botRole.setPermissions("ManageRoles");
  const posted = (text: string, where = channel) =>
    where.messages.filter((it) => !it.private && it.text.includes(text));

  return {
    ...room,
    staff,
    champion,
    posted,
    dailyPosts: (where = channel) => posted("Daily puzzle:", where),
    schedule: (options: Parameters<Member["command"]>[1]) =>
      admin.command("wof-admin schedule add", options),
    list: async () => (await admin.command("wof-admin schedule list")).text,
    /** Jumps to a moment, such as "03-12T19:00Z", and lets the bot do what is due. */
    async goTo(instant: string | number) {
      const at = typeof instant === "number" ? instant : Date.parse(`2027-${instant}`);
      if (at < Date.now() - HOUR || Number.isNaN(at)) throw new Error(`Cannot go to ${instant}.`);
      await discord.skipTime(Math.max(0, at - Date.now()));
      await discord.passTime(5 * SECOND);
    },
    async winDaily(member: Member) {
      const { message } = await member.command("wof daily");
      return (await member.press(/Solve/, message)).submit(answerOn(message));
    },
  };
}
