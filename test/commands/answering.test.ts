import { MessageFlags } from "discord.js";
import { expect, onTestFinished, test, vi } from "vitest";
import { mockedBot, PHRASE, refusal, TOKEN, upload } from "./mocked-bot.ts";

function holdTime() {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date", "performance"] });
  onTestFinished(() => void vi.useRealTimers());
}

test("a move is not announced until it is saved, and is then answered directly", async () => {
  const { ann, store, board, startClassic } = await mockedBot();
  await startClassic();
  holdTime();
  store.hang("writes");
  const pressing = ann.press("2 Spin");
  await vi.advanceTimersByTimeAsync(1900);
  expect(board()?.content).not.toContain("spun");
  await store.release();
  expect((await pressing).mock.update).toHaveBeenCalledOnce();
  expect(board()?.content).toContain("Ann spun");
});

test("work that passes 2 seconds is deferred privately, and its board follows with the ping", async () => {
  const { ann, bob, store, startClassic } = await mockedBot({ wheel: ["LOSE_TURN"] });
  await startClassic();
  holdTime();
  store.hang("writes");
  const spinning = ann.command("spin");
  await vi.advanceTimersByTimeAsync(2100);
  await store.release();
  const { mock, said } = await spinning;
  expect(mock.deferReply).toHaveBeenCalledWith({ flags: MessageFlags.Ephemeral });
  expect(said.map(({ flags }) => flags)).toEqual([undefined]);
  expect(said[0]).toMatchObject({ allowed_mentions: { users: [bob.id] } });
  expect(mock.rest.delete).toHaveBeenCalledOnce();
});

test("a modal opens while the store hangs, and its submit is checked", async () => {
  const { ann, bob, store, startClassic } = await mockedBot();
  holdTime();
  store.hang();
  const opening = bob.command("menu", { option: 1 });
  await vi.advanceTimersByTimeAsync(1500);
  const early = await opening;
  await store.release();
  expect(await early.submit(PHRASE)).toMatchObject(refusal("no game"));

  await startClassic();
  store.hang();
  const modal = await ann.press("1 Solve");
  await store.release();
  expect((await modal.submit(PHRASE)).text).toContain("Ann solved it");
});

test("an unexpected error gives a private apology, and one log line with no token", async () => {
  const { admin, download, logged } = await mockedBot();
  download.mockRejectedValue(new Error(`Broke at /webhooks/1/interaction-token with ${TOKEN}`));
  const reply = await admin.command("wof-admin load", { wheel: upload("wheel.txt", "500") });
  expect(reply).toMatchObject({ ...refusal("Sorry"), outcome: "failed" });
  expect(reply.text).not.toContain("Broke");
  expect(logged).toEqual([expect.stringContaining("Broke at")]);
  expect(logged[0]).not.toContain(TOKEN);
  expect(logged[0]).not.toContain("interaction-token");
});

test("an interaction delivered twice is answered once", async () => {
  const { ann, router, startClassic } = await mockedBot();
  await startClassic();
  const { interaction, mock } = await ann.command("spin");
  expect(await router.route(interaction)).toBe("repeated");
  expect(mock.reply).toHaveBeenCalledOnce();
});

test("a game is played in a DM, which is a scope of its own", async () => {
  const { ann, store } = await mockedBot({ phrases: null });
  const inDm = { guildId: null, member: null, memberPermissions: null };
  expect(await ann.command("wof start", { mode: "solo" }, inDm)).toMatchObject({ private: false });
  expect((await ann.command("spin", {}, inDm)).text).toContain("Ann spun");
  expect(await store.scopeIds()).toEqual(["dm-channel"]);
});

test("retired commands and a bot that is stopping both get a word", async () => {
  const { ann, router } = await mockedBot();
  expect(await ann.command("dance")).toMatchObject(refusal("don't have that command"));
  router.close();
  expect(await ann.command("wof start")).toMatchObject(refusal("restarting"));
});
