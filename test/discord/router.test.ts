import { expect, test, vi } from "vitest";
import type { InteractionContext } from "../../src/discord/interactions/context.ts";
import { Router } from "../../src/discord/interactions/router.ts";
import { StoreUnavailable } from "../../src/store/errors.ts";
import { mockInteraction } from "../commands/mock-interactions.ts";
import { mockedBot } from "../commands/mocked-bot.ts";

const turkish = async () => "tr";
const slow = () => new Promise(() => {});
const down = () => Promise.reject(new StoreUnavailable("down"));

test.each([
  ["their own", "pt-BR", turkish, "pt"],
  ["the server's, if the catalogue lacks theirs", "ja", turkish, "tr"],
  ["that of the server's locale, if the store is slow", "ja", slow, "es"],
  ["that of the server's locale, if the store is down", "ja", down, "es"],
])("a member's language is %s", async (_, locale, languageOf, expected) => {
  const { bot, ann } = await mockedBot({ phrases: null });
  vi.spyOn(bot.settings, "languageOf").mockImplementation(languageOf as never);
  const run = ({ reply, translator }: InteractionContext) => reply.tell(translator.language);
  const router = new Router(bot, [{ definition: { name: "say", description: "say" }, run }]);
  const input = { kind: "command", line: "say", values: {} } as const;
  const { interaction, mock } = mockInteraction(ann, input, [], { locale, guildLocale: "es-ES" });

  await router.route(interaction);
  expect(mock.reply.mock.calls).toMatchObject([[{ content: expected }]]);
});
