import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { createDownload } from "../../src/discord/interactions/attachments.ts";
import { translatorFor } from "../../src/language/translator.ts";
import { LIMITS } from "../../src/packs/limits.ts";
import { file, StandIn } from "../stand-in/index.ts";

let discord: StandIn;
beforeAll(async () => {
  discord = await StandIn.start({ openApi: false });
});
beforeEach(() => void discord.cdn.downloads.splice(0));
afterAll(() => discord.stop());

async function download(upload: ReturnType<typeof file>, timeoutMs?: number) {
  const result = await createDownload(discord.apiUrl, timeoutMs)(discord.cdn.host(upload, "1"));
  return result.ok ? result : { ...result, problem: translatorFor("en").format(result.problem) };
}

const problem = (words: string) => ({ ok: false, problem: expect.stringContaining(words) });

test("a file of exactly the limit arrives whole", async () => {
  const downloaded = await download(file("a.txt", Buffer.alloc(LIMITS.fileBytes)));
  expect(downloaded.ok && downloaded.bytes.length).toBe(LIMITS.fileBytes);
});

test("a declared size over the limit is refused without a download", async () => {
  const upload = file("a.txt", "a", { claimedSize: LIMITS.fileBytes + 1 });
  expect(await download(upload)).toEqual(problem("the limit is 10 MB"));
  expect(discord.cdn.downloads).toEqual([]);
});

test("a file larger than it claims is cut off at the limit, before its end", async () => {
  const bytes = Buffer.alloc(2 * LIMITS.fileBytes + 2);
  const upload = file("a.txt", bytes, { claimedSize: 10, stall: true });
  expect(await download(upload)).toEqual(problem("over the limit of 10 MB"));
});

test("a download that stalls halfway times out", async () => {
  expect(await download(file("a.txt", "ab", { stall: true }), 200)).toEqual(problem("timed out"));
});

test("an error status is named", async () => {
  expect(await download(file("a.txt", "a", { status: 403 }))).toEqual(problem("HTTP 403"));
});

test("a redirect is followed within the origin, and nothing is fetched from another", async () => {
  const moved = await download(file("a.txt", "a", { redirect: "same-origin" }));
  expect(moved).toEqual({ ok: true, bytes: Buffer.from("a") });
  for (const options of [{ redirect: "elsewhere" }, { elsewhere: true }] as const) {
    expect(await download(file("a.txt", "a", options))).toEqual(problem("from Discord itself"));
  }
  expect(discord.cdn.downloads.filter(({ elsewhere }) => elsewhere)).toEqual([]);
});
