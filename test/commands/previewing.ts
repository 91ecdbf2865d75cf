import { mockedBot, upload } from "./mocked-bot.ts";

interface Menu {
  custom_id: string;
  options?: { label: string; value: string; description?: string }[];
}

/** The mocked bot, with an admin's ways to upload a file and to use its preview. */
export async function withUploads(options: Parameters<typeof mockedBot>[0] = {}) {
  const mocked = await mockedBot(options);
  const { admin, bot, messages } = mocked;
  const manager = { scopeId: "server", isManager: true };
  /** The options of one of the newest message's menus. */
  const menu = (name: string) =>
    ((messages.at(-1)?.components ?? []).flatMap((row) => row.components) as Menu[]).find(
      ({ custom_id }) => custom_id.startsWith(`upload:${name}:`),
    )?.options ?? [];
  return {
    ...mocked,
    menu,
    load: (name: string, content: string, more = {}) =>
      admin.command("wof-admin load", { puzzles: upload(name, content), ...more }),
    /** Picks the option whose label or description has this text. */
    pick(name: string, text: string) {
      const option = menu(name).find((it) => it.label === text || it.description?.includes(text));
      if (!option) throw new Error(`No "${text}" in ${JSON.stringify(menu(name))}`);
      return admin.press(option.label, messages.at(-1), { entered: option.value });
    },
    /** The server's own packs and wheels, with what they hold. */
    async saved() {
      const { items, defaults } = await bot.library.listing(manager);
      const own = items.filter(({ bytes }) => bytes > 0);
      return Promise.all(
        own.map(async (item) => ({
          name: item.name,
          language: item.language,
          hidden: item.hidden,
          isDefault: defaults[item.kind] === item,
          entries:
            item.kind === "wheel"
              ? await bot.contents.wedges("server", item.id)
              : (await bot.contents.puzzles("server", item)).map(
                  ({ category, phrase }) => `${category} / ${phrase}`,
                ),
        })),
      );
    },
  };
}
