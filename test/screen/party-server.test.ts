// The server behind `wof party`, in this process and without a browser.
import { once } from "node:events";
import { request } from "node:http";
import { expect, onTestFinished, test, vi } from "vitest";
import { LANGUAGES } from "../../src/engine/vocabulary.ts";
import { LIMITS } from "../../src/packs/limits.ts";
import { serveParty } from "../../src/screen/party/server.ts";
import type { Form, Frame, Preview, Setup } from "../../src/screen/protocol.ts";
import { createLog } from "../../src/support/log.ts";
import { DAY, SECOND } from "../../src/support/time.ts";
import { memoryStore } from "../store/memory.ts";
import { openStream } from "./stream.ts";

const SETUP: Setup = {
  mode: "classic",
  names: ["Ann", "Bob"],
  computers: 0,
  level: "normal",
  language: "en",
  rounds: 1,
  turnSeconds: 0,
  puzzles: { typed: "Thing:Teapot" },
};

async function openParty() {
  // The date can be moved on, and goes on by itself. Timers and sockets stay real.
  let skippedMs = 0;
  const realNow = Date.now;
  const now = vi.spyOn(Date, "now").mockImplementation(() => realNow() + skippedMs);
  const decide = async () => ({ type: "solve", answer: "no idea" }) as const;
  const deps = { store: memoryStore(), log: createLog("silent"), thinker: { decide } };
  const { url, close } = await serveParty(0, deps);
  onTestFinished(async () => {
    now.mockRestore();
    await close();
  });
  const stream = await openStream(url);

  const post = async (action: string, body: string | Buffer) => {
    const headers = { origin: new URL(url).origin };
    const response = await fetch(`${url}/${action}`, { method: "POST", headers, body });
    return (await response.json()) as Partial<Preview> & { problem?: string };
  };
  const send = (control: string, text?: string, frameId = stream.frames.at(-1)?.id) =>
    post("press", JSON.stringify({ frameId, control, text }));
  const changed = async (cause: () => Promise<unknown>) => {
    const before = stream.frames.at(-1)?.id;
    expect(await cause()).toEqual({});
    return stream.until(({ id, state }) => id !== before && state !== "waiting");
  };
  const submit = (setup: Partial<Setup>) => post("start", JSON.stringify({ ...SETUP, ...setup }));
  return {
    ...{ url, stream, post, send, submit, store: deps.store },
    form: async (query: string) => (await (await fetch(`${url}/form?${query}`)).json()) as Form,
    start: (setup: Partial<Setup> = {}) => changed(() => submit(setup)),
    press: (control: string, text?: string) => changed(() => send(control, text)),
    /** Long enough afterwards for the scheduler to have looked at its timers. */
    async skip(ms: number) {
      await new Promise((resolve) => setTimeout(resolve, 20));
      skippedMs += ms;
      await new Promise((resolve) => setTimeout(resolve, 300));
    },
  };
}

const onTurn = ({ pennants }: Frame) => pennants.find(({ status }) => status === "onTurn")?.name;

test("only its own page, with the secret, can drive it", async () => {
  const { url, stream } = await openParty();
  const { origin, port } = new URL(url);
  const statusOf = async (address: string, headers: Record<string, string>, method = "POST") => {
    const body = method === "POST" ? JSON.stringify(SETUP) : undefined;
    const [response] = await once(request(address, { method, headers }).end(body), "response");
    return response.resume().statusCode;
  };
  const renamed = { host: `other.example:${port}`, origin: `http://other.example:${port}` };
  expect([
    await statusOf(`${url}/start`, { origin: "https://other.example" }),
    await statusOf(`${url}/start`, { origin: "null" }),
    await statusOf(`${url}/start`, {}),
    await statusOf(`${url}/start`, renamed),
    await statusOf(`${url}/events`, { host: renamed.host }, "GET"),
    await statusOf(`${origin}/guess/start`, { origin }),
    await statusOf(`${url}/press`, { origin }),
  ]).toEqual([403, 403, 403, 403, 403, 404, 400]);
  expect((await openStream(`${origin}/guess`)).frames).toMatchObject([
    { state: "gone", controls: null },
  ]);
  expect(stream.frames).toMatchObject([{ state: "waiting" }]);
  expect(await statusOf(`${url}/start`, { origin })).toBe(200);
});

test("a bad set-up says what is wrong, in the form's own terms, and starts nothing", async () => {
  const { submit, stream } = await openParty();
  const refusals = [
    await submit({ mode: "blitz", computers: 1 }),
    await submit({ mode: "show" }),
    await submit({ mode: "solo", names: [""], puzzles: { typed: "One\nTwo" } }),
    await submit({ puzzles: { typed: "Thing:Teapot\nNumber:42" } }),
  ];
  expect(refusals.map(({ problem }) => problem)).toEqual([
    "Word Blitz has 2 seats, not 3.",
    expect.stringContaining("this game needs 4, and has 1"),
    "Solo is one puzzle. Keep one line, or pick another game.",
    expect.stringMatching(/^line 2: .*"42"/),
  ]);
  expect(stream.frames.map(({ state }) => state)).not.toContain("playing");
});

test("the form is in every language, and each of its modes plays a theme of its pack", async () => {
  const { form, start, press } = await openParty();
  const starts = new Set<string>();
  for (const language of LANGUAGES) starts.add((await form(`language=${language}`)).words.start);
  expect(starts.size).toBe(LANGUAGES.length);

  const { modes, pack, themes } = await form("language=de");
  expect([pack, modes.length]).toEqual(["general-de", 5]);
  const theme = themes[0]?.value ?? "no theme";
  for (const { value: mode, most } of modes) {
    const setup = { mode, names: [""], computers: most - 1, puzzles: { pack, theme } };
    const frame = await start({ ...setup, language: "de" });
    expect([frame.hint, frame.pennants.length, frame.language]).toEqual([theme, most, "de"]);
    expect((await press("quit")).state).toBe("over");
  }
});

test("with the clock off a game waits for days, and with it on a turn runs out", async () => {
  const { start, press, skip, stream } = await openParty();
  expect((await start()).msLeft).toBeNull();
  await skip(30 * DAY);
  expect(stream.frames.at(-1)).toMatchObject({ state: "playing", prompt: "Ann, your move." });

  await press("quit");
  expect((await start({ turnSeconds: 15 })).msLeft).toBeGreaterThan(10 * SECOND);
  expect(await press("pause")).toMatchObject({ state: "paused", msLeft: null });
  await skip(30 * DAY);
  await press("resume");
  await skip(16 * SECOND);
  expect((await stream.until((frame) => onTurn(frame) === "Bob")).narration).toContain(
    "Ann ran out of time",
  );
  // In Discord, players who keep running out of time are taken to have left.
  for (const next of ["Ann", "Bob"]) {
    await skip(16 * SECOND);
    await stream.until((frame) => onTurn(frame) === next);
  }
});

test("undo takes back a slip, with the computer's answer to it, and even the end", async () => {
  const { start, press, skip, stream, store } = await openParty();
  const first = await start({ names: ["Ann"], computers: 1 });
  expect(first.controls?.tools[0]).toMatchObject({ id: "undo", isDisabled: true });
  expect((await press("wrong")).controls?.moves).toEqual([]);
  await skip(2 * SECOND);
  await stream.until(({ narration }) => narration.includes("(CPU) tried"));
  expect(await press("undo")).toMatchObject({
    narration: first.narration,
    pennants: first.pennants,
  });

  expect(await press("right")).toMatchObject({ state: "over", tiles: [..."TEAPOT"] });
  expect(await press("undo")).toMatchObject({ state: "playing", tiles: [..."______"] });
  await skip(10 * SECOND);
  expect((await press("solve", "teapot")).state).toBe("over");
  await skip(10 * SECOND);
  await expect.poll(() => [...store.records.values()].join()).not.toContain("TEAPOT");
  expect((await stream.until()).state).toBe("over");
});

test("a press for a board that has passed does nothing, and a refusal names no command", async () => {
  const { start, press, send, stream } = await openParty();
  const first = await start();
  await press("wrong");
  expect(await send("wrong", undefined, first.id)).toEqual({});
  expect((await send("letter", "T")).problem).toBe("Spin first, then call a letter.");
  await press("pause");
  expect(onTurn(await stream.until())).toBe("Bob");
});

test("a bonus round with no clock ends when its player gives up", async () => {
  const { start, press } = await openParty();
  await start({ mode: "show", puzzles: { typed: "Teapot\nKettle\nSaucer\nSpoon" } });
  for (const control of "buzz:1 right next buzz:1 right next right next".split(" "))
    await press(control);
  for (const letter of "BCDA") await press("letter", letter);
  const end = await press("giveUp");
  expect(end).toMatchObject({
    state: "over",
    prompt: "Bob wins with $4,000!",
    effects: { sound: "win" },
  });
});

test("a file is stored only when asked, and a bad or huge one is explained", async () => {
  const { post, form } = await openParty();
  const ownPacks = async () =>
    (await form("language=en")).packs.filter(({ label }) => label.includes(".txt"));
  const list = "2\nThing:Teapot\nAnimal:Otter";
  expect(await post("file?name=a.txt&language=en", list)).toMatchObject({
    summary: "a.txt: 2 puzzles",
    pack: null,
  });
  expect(await ownPacks()).toEqual([]);
  await post("file?name=a.txt&language=en&save=true", list);
  await post("file?name=b.txt&language=en&save=true", list.replace("Otter", "Beaver"));
  expect(await post("file?name=c.txt&language=en&save=true", "")).toMatchObject({
    pack: null,
    remarks: [expect.stringContaining("empty")],
  });
  expect(await ownPacks()).toMatchObject([{ label: "“b.txt” (English)" }]);

  const huge = await post("file?name=d.txt&language=en", Buffer.alloc(LIMITS.fileBytes + 1, "a"));
  expect(huge.problem).toContain("the limit is 10 MB");
});
