import { MessageFlags, REST } from "discord.js";
import { expect, onTestFinished, vi } from "vitest";
import { COMMANDS } from "../../commands/index.ts";
import type { Thinker } from "../../src/computer/thinker.ts";
import { assembleBot } from "../../src/discord/assemble.ts";
import { ServerApi } from "../../src/discord/community/server-api.ts";
import type { Download } from "../../src/discord/interactions/attachments.ts";
import { Router } from "../../src/discord/interactions/router.ts";
import type { Post } from "../../src/discord/messages/markup.ts";
import type { WedgeCode } from "../../src/engine/vocabulary.ts";
import { isDmScope } from "../../src/games/request.ts";
import { createLog } from "../../src/support/log.ts";
import { memoryStore } from "../store/memory.ts";
import {
  controlsOf,
  type Input,
  mockInteraction,
  mockTransport,
  type Person,
  type Shown,
  show,
  type Values,
} from "./mock-interactions.ts";

export const TOKEN = "the.bots.token";
export const PHRASE = "TOAST & BUTTER";
/** Enough for Solo to be ranked. */
export const MANY_PHRASES = Array.from({ length: 50 }, (_, at) => `${PHRASE} ${at + 101}`);

interface Options {
  /** The server's default pack, all under the hint SNACK. Null leaves the library empty. */
  phrases?: string[] | null;
  wheel?: WedgeCode[];
}

/** The whole bot behind its router, on a store in memory. Every spin is $500 unless told otherwise. */
export async function mockedBot({ phrases = [PHRASE], wheel = [500] }: Options = {}) {
  const store = memoryStore();
  const messages: Shown[] = [];
  const logged: string[] = [];
  const download = vi.fn<Download>(async ({ url }) => ({ ok: true, bytes: Buffer.from(url) }));
  const asSent = ({ content, rows = [], pings, files }: Post) =>
    ({ content, components: rows, allowed_mentions: { users: pings }, files }) as unknown as Shown;
  /** What the bot has posted by its own token. */
  const posted: Shown[] = [];
  const channels = {
    send: vi.fn(async (_channel: string, post: Post, _nonce: string) => {
      posted.push(asSent(post));
      return show(messages, asSent(post)).id;
    }),
    edit: vi.fn(async (_channel: string, id: string, post: Post) => {
      Object.assign(messages.find((it) => it.id === id) ?? {}, asSent(post));
    }),
  };
  const decide = vi.fn<Thinker["decide"]>(async () => null);
  const bot = assembleBot({
    store,
    download,
    log: createLog("warn", [TOKEN], { write: (line) => logged.push(line) }),
    channels,
    servers: new ServerApi(new REST(), () => "bot"),
    requestsPerSecond: 50,
    transport: mockTransport,
    thinker: { decide },
    renderer: {
      paint: async () => ({ png: new Uint8Array(1), unnamedSeats: [] }),
      animate: async () => new Uint8Array(1),
    },
    hasBot: (scopeId) => !isDmScope(scopeId),
    onChannelGone: () => {},
  });
  const router = new Router(bot, COMMANDS);
  onTestFinished(() => store.release());
  if (phrases) {
    const entries = phrases.map((phrase) => ({ category: "SNACK", phrase }));
    const pack = { kind: "puzzles", name: "test", language: "en", entries } as const;
    await bot.library.load(
      { scopeId: "server", isManager: true },
      [pack, { kind: "wheel", name: "test", entries: wheel }],
      { replace: false },
    );
  }

  async function send(person: Person, input: Input, more = {}) {
    const { mock, said, interaction } = mockInteraction(person, input, messages, more);
    const postedBefore = posted.length;
    const outcome = await router.route(interaction);
    // A board that cannot be the first response is posted by the bot, and is still the answer.
    const wasAcknowledgedOnly =
      mock.reply.mock.calls.length + mock.showModal.mock.calls.length === 0;
    if (wasAcknowledgedOnly) said.push(...posted.slice(postedBefore));
    const firstResponses = [
      mock.reply,
      mock.deferReply,
      mock.update,
      mock.deferUpdate,
      mock.showModal,
      mock.respond,
    ];
    expect(firstResponses.flatMap((it): unknown[] => it.mock.calls)).toHaveLength(1);
    const submit = (value: string, more = {}): ReturnType<typeof send> => {
      const customId = mock.showModal.mock.lastCall?.[0].custom_id;
      if (!customId) throw new Error(`No modal was opened: ${said[0]?.content}`);
      const message = "message" in input ? input.message : undefined;
      return send(person, { kind: "modal", customId, message, value }, more);
    };
    return {
      mock,
      interaction,
      outcome,
      said,
      submit,
      text: said.map(({ content }) => content).join("\n"),
      private: said.length > 0 && said.every(({ flags }) => flags === MessageFlags.Ephemeral),
      labels: controlsOf(said.at(-1)).map(({ label }) => label),
    };
  }

  function member(displayName: string, traits: Partial<Person> = {}) {
    const person = { id: displayName.toLowerCase(), displayName, ...traits };
    return {
      ...person,
      /** `more` overrides fields of the interaction. */
      command: (line: string, values: Values = {}, more = {}) =>
        send(person, { kind: "command", line, values }, more),
      async suggest(line: string, name: string, value = "") {
        const { mock } = await send(person, { kind: "autocomplete", line, name, value });
        return mock.respond.mock.lastCall?.[0].map((choice) => choice.name);
      },
      /** Uses `/wof forget`, and says yes to its question. */
      async forget() {
        await this.command("wof forget");
        return this.press("Forget me");
      },
      press(label: string, on?: Shown, more = {}) {
        const find = (it: Shown | undefined) => controlsOf(it).find((c) => c.label === label);
        const message = on ?? messages.findLast(find);
        const control = find(message);
        if (!message || !control) throw new Error(`No "${label}": ${messages.at(-1)?.content}`);
        const kind = control.isSelect ? "select" : "button";
        return send(person, { kind, customId: control.customId, message, value: label }, more);
      },
    };
  }

  const [ann, bob, cat] = [member("Ann"), member("Bob"), member("Cat")];
  return {
    ...{ bot, router, store, download, channels, decide, messages, logged, member, ann, bob, cat },
    admin: member("Admin", { permissions: ["ManageGuild"] }),
    startClassic: (more = {}) => ann.command("wof start", { player2: bob, player3: cat, ...more }),
    /** The phrase that the channel is playing. */
    answer: (channelId = "channel") =>
      bot.repository.peek(channelId)?.match.game?.puzzle.phrase ?? "",
    /** A copy of the newest public message, as it is now. */
    board: () => structuredClone(messages.findLast(({ flags }) => !flags)),
  };
}

/** An attachment whose address is its content, which is how the mocked download finds it. */
export function upload(name: string, content: string) {
  return { name, url: content, size: content.length };
}

export function refusal(words: string) {
  return { private: true, text: expect.stringContaining(words) };
}

/** The bot with its clocks running, on fake timers. */
export async function withClocks(options: Options = {}) {
  const mocked = await mockedBot(options);
  vi.useFakeTimers({
    toFake: ["setInterval", "clearInterval", "setTimeout", "clearTimeout", "Date"],
  });
  onTestFinished(() => void vi.useRealTimers());
  mocked.bot.scheduler.setReachable("server", true);
  mocked.bot.scheduler.start();
  return mocked;
}

export const pinged = ({ said }: { said: { allowed_mentions?: { users?: string[] } }[] }) =>
  said.flatMap(({ allowed_mentions }) => allowed_mentions?.users ?? []);
