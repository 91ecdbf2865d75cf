import { ButtonStyle } from "discord.js";
import { quotedNames } from "../../format/voice.ts";
import type { NamedTitle } from "../../games/champions/champions.ts";
import type { Translator } from "../../language/translator.ts";
import { DAY } from "../../support/time.ts";
import { button, buttonRows } from "./controls.ts";
import { type Post, voiceIn } from "./markup.ts";

/** With the longest names in the wordiest language, a page still fits in a message. */
export const TITLES_ON_A_PAGE = 6;
const NAMES_SHOWN = 3;

/** `date` is in days since 1970. */
export function dateText(
  date: number,
  parts: Intl.DateTimeFormatOptions,
  { language }: Translator,
): string {
  return new Date(date * DAY).toLocaleDateString(language, { ...parts, timeZone: "UTC" });
}

export function titleLine(
  { period, start, names, wins }: NamedTitle,
  translator: Translator,
): string {
  const people = names.slice(0, NAMES_SHOWN).map((name) => ({ name }));
  const shown = quotedNames(people, voiceIn(translator)).map((name) => `**${name}**`);
  const more = names.length - shown.length;
  const day = period === "week" ? "numeric" : undefined;
  return translator.say(`champions.${period}`, {
    date: dateText(start, { day, month: "long", year: "numeric" }, translator),
    names: more > 0 ? `${shown.join(", ")} +${more}` : translator.list(shown),
    wins,
  });
}

/** One page of the list. Pages count from 0, newest first. */
export function championsPost(
  titles: readonly NamedTitle[],
  { page, pages }: { page: number; pages: number },
  translator: Translator,
): Post {
  const lines = titles.map((title) => titleLine(title, translator));
  const arrow = (label: string, to: number): ReturnType<typeof button> =>
    button(label, `champions:${to}`, ButtonStyle.Secondary, to >= 0 && to < pages);
  return {
    content: [
      `**${translator.say("champions.title")}**${pages > 1 ? ` (${page + 1}/${pages})` : ""}`,
      ...(lines.length > 0 ? lines : [translator.say("champions.empty")]),
      `-# ${translator.say("champions.rule")}`,
    ].join("\n"),
    rows: pages > 1 ? buttonRows([arrow("◀", page - 1), arrow("▶", page + 1)]) : [],
  };
}
