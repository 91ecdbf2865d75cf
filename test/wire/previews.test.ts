import { expect, test } from "vitest";
import { HOUR, MINUTE } from "../../src/support/time.ts";
import { file, type Member } from "../stand-in/index.ts";
import { Interaction, InteractionType } from "../stand-in/world/interaction.ts";
import { openRoom } from "./room.ts";
import { databaseOf } from "./watching.ts";

/** Nothing says which column is the hint. */
const ANIMALS = file("animals.csv", "Badger;Digger\nWalrus;Tusker\nFalcon;Hunter\n");
const patiently = { timeout: 10_000 };

async function withPreview(files: object = { puzzles: ANIMALS }) {
  const room = await openRoom({ puzzles: null, wheel: null });
  const { admin, bot } = room;
  const upload = async (who = admin) => {
    const reply = await who.command("wof-admin load", { ...files });
    return reply.message ?? expect.unreachable();
  };
  const preview = await upload();
  return {
    ...room,
    preview,
    upload,
    shown: () => preview.current?.text ?? "",
    stored: (kind: string) => databaseOf(bot).keysWith(`:${kind}`),
    /** Picks the reading whose first puzzle this is. */
    pickReading(first: string) {
      const { label = "" } =
        (preview.current?.components ?? [])
          .flatMap((row) => row.components)
          .flatMap((part) => ("options" in part ? part.options : []))
          .find(({ description }) => description?.startsWith(first)) ?? {};
      return admin.pick(label);
    },
  };
}

async function firstHint(member: Member) {
  const { text } = await member.command("wof start", { mode: "solo" });
  return /HINT: (.*)/.exec(text)?.[1];
}

test("an admin picks another reading, saves it after a restart, and it is played", async () => {
  const { bot, channel, admin, ann, preview, shown, stored, pickReading } = await withPreview();
  expect(preview.private).toBe(true);
  expect(ann.sees).toEqual([]);
  expect(shown()).toMatch(/3 puzzles.*English.*BADGER \/ DIGGER.*Nothing is saved/s);
  expect(preview.labels).toEqual(
    expect.arrayContaining(["Save", "Save, not as default", "Cancel"]),
  );

  await pickReading("DIGGER / BADGER");
  expect(shown()).toContain("HUNTER / FALCON");
  expect(stored("pack:")).toEqual([]);
  await bot.restart();
  await admin.press("Save");
  expect(shown()).toMatch(/HUNTER \/ FALCON.*Loaded!.*\*\*animals\*\*\.$/s);
  expect([preview.current?.labels, channel.messages.length]).toEqual([[], 1]);
  expect(stored("previews")).toEqual([]);

  const answers: Record<string, string> = { DIGGER: "badger", TUSKER: "walrus", HUNTER: "falcon" };
  await ann.command("solve", { answer: answers[(await firstHint(ann)) ?? ""] ?? "" });
  expect(channel.board?.text).toContain("Ann solved it");
});

test("Cancel saves nothing, even if Save is then pressed on another device", async () => {
  const { admin, preview, shown, stored } = await withPreview();
  await admin.press("Cancel");
  expect([shown(), preview.current?.labels]).toEqual(["Cancelled. Nothing was saved.", []]);
  await admin.press("Save", preview);
  expect(shown()).toContain("expired");
  expect([stored("pack:"), stored("previews")]).toEqual([[], []]);
});

test("a press by someone else changes nothing, even if they are an admin too", async () => {
  const { channel, admin, preview, shown, stored } = await withPreview();
  const dee = channel.member("Dee", { permissions: ["ManageGuild"] });
  const before = shown();
  expect(dee.sees).toEqual([]);
  for (const label of ["Save", "Save, not as default", "Cancel"]) {
    // No client shows Dee these buttons, so the press is built here.
    const data = { custom_id: preview.control(label)?.customId, component_type: 2 };
    const reply = await new Interaction(dee, InteractionType.component, data, preview).send();
    expect(reply.text).toContain("Only the person who uploaded");
  }
  expect(dee.sees.map((message) => message.private)).toEqual([true, true, true]);
  expect([shown(), stored("pack:")]).toEqual([before, []]);
  await admin.press("Save");
  expect(shown()).toContain("Loaded!");
});

test("a change of language outlasts a change of reading, and need not set the default", async () => {
  const { admin, shown, pickReading } = await withPreview();
  await admin.pick("Spanish");
  await pickReading("DIGGER / BADGER");
  await admin.press("Save, not as default");
  expect(shown()).toContain("New games use the pack **general**");
  expect((await admin.command("wof-admin list")).text).toContain("animals (3 puzzles, Spanish)");
});

test("Save on an older drawing of the preview shows the newer one first", async () => {
  const { admin, preview, shown, stored, pickReading } = await withPreview();
  await pickReading("DIGGER / BADGER");
  await admin.press("Save", preview);
  expect(shown()).toContain("check it again");
  expect(stored("pack:")).toEqual([]);
});

test("an admin says what each unknown wedge is, or leaves it out", async () => {
  const wheel = file("prizes.txt", "$500\nHoliday\n$700\nBankrupt\nMystery: box\n$900\n");
  const { admin, ann, preview, shown } = await withPreview({ wheel });
  expect(shown()).toMatch(/know the wedge \*\*holiday\*\*/i);
  expect(preview.labels).not.toContain("Save");
  await admin.pick("$2,500");
  expect(shown()).toMatch(/know the wedge \*\*mystery/i);
  await admin.pick("Leave it out");
  await admin.press("Save");
  expect(shown()).toMatch(/5 wedges.*Loaded!/s);
  const { text } = await ann.command("wof start", { mode: "solo", wheel: "prizes" });
  expect(text).toMatch(/WHEEL:\n\$?500 \$?700 \$?900 \$?2,500\sBANKRUPT\n/);
});

test("a server's eleventh preview pushes out its first", async () => {
  const { admin, preview, shown, upload } = await withPreview();
  const later = [];
  for (let count = 0; count < 10; count++) later.push(await upload());
  await admin.press("Save", preview);
  expect(shown()).toContain("expired");
  await admin.press("Save", later[0]);
  expect(later[0]?.current?.text).toContain("Loaded!");
});

test("a preview is deleted after an hour, even if the bot restarts meanwhile", async () => {
  const { bot, admin, shown, stored } = await withPreview();
  await bot.kill();
  await bot.skipTime(HOUR + MINUTE);
  await bot.restart();
  await expect.poll(() => stored("previews"), patiently).toEqual([]);
  await admin.press("Save");
  expect(shown()).toContain("expired");
});

test("forgetting deletes a member's previews, and removing the bot everyone's", async () => {
  const { server, channel, bot, admin, preview, shown, stored, upload } = await withPreview();
  await upload(channel.member("Dee", { permissions: ["ManageGuild"] }));
  await admin.command("wof forget");
  await admin.press("Forget me");
  expect(JSON.stringify(databaseOf(bot).records())).not.toContain(admin.id);
  await admin.press("Save", preview);
  expect(shown()).toContain("expired");

  expect(stored("previews")).toHaveLength(1);
  server.removeBot();
  await expect.poll(() => stored("previews"), patiently).toEqual([]);
});
