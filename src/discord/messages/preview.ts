import { createHash } from "node:crypto";
import { type APISelectMenuOption, ButtonStyle, ComponentType } from "discord.js";
import { LANGUAGES, type Puzzle, SPECIAL_WEDGES, type WedgeCode } from "../../engine/vocabulary.ts";
import { money } from "../../format/amounts.ts";
import { cut, sanitize } from "../../format/text.ts";
import type { Translator } from "../../language/translator.ts";
import type { Preview, UploadedFile } from "../../packs/previews.ts";
import type { FileOptions } from "../../packs/read/index.ts";
import { describeReading } from "../../packs/read/report.ts";
import type { ReadFile } from "../interactions/upload-reading.ts";
import { button, buttonRows } from "./controls.ts";
import { blockMessages, type Post, quote, type Row } from "./markup.ts";

/** Of a menu's label, description or placeholder. */
const LONGEST_MENU_TEXT = 100;
/** Offered for an unknown wedge. With the special wedges they fill a menu. */
// biome-ignore format: a list of amounts reads best on one line
const COMMON_AMOUNTS = [50, 100, 150, 200, 250, 300, 400, 500, 600, 700, 750, 800, 900, 1000, 2000, 2500, 5000];

/** How the files were read, with menus to read them otherwise and buttons to save them. */
export function previewPost(
  preview: Preview,
  read: readonly ReadFile[],
  translator: Translator,
  hasChanged = false,
): Post {
  const id = (action: string, argument = ""): string =>
    `upload:${action}:${preview.id}:${argument}`;
  const canSave = read.every(({ reading }) => reading.ok);
  const [wedge] = read.flatMap(({ reading }) => reading.unknownWedges);
  const question =
    wedge === undefined
      ? translator.say(canSave ? "preview.question" : "preview.chooseAnother")
      : translator.say("preview.unknownWedge", { text: quote(wedge) });
  const closing = [
    hasChanged && translator.say("preview.changed"),
    ...read.map((file) => libraryNote(file, preview.replace, translator)),
    question,
  ];

  const menus = read.flatMap(({ file }) =>
    menu(
      id("reading", file.kind),
      translator.say(`select.reading.${file.kind}`),
      otherReadings(file),
    ),
  );
  if (read.some(({ file }) => file.kind === "puzzles")) {
    const options = LANGUAGES.map((value) => ({
      label: translator.say(`language.${value}`),
      value,
    }));
    menus.push(...menu(id("language"), translator.say("select.language"), options));
  }
  if (wedge !== undefined) {
    const placeholder = translator.say("select.wedge", { text: wedge });
    menus.push(...menu(id("wedge", wedge), placeholder, wedgeOptions(translator)));
  }

  const version = previewVersion(read);
  const saveButtons = [
    button(translator.say("preview.save"), id("save", version), ButtonStyle.Success),
    button(translator.say("preview.saveOnly"), id("saveOnly", version)),
  ];
  // Nothing hidden becomes a default, so the two buttons would do the same.
  const offered = saveButtons.slice(0, read.every(({ hidden }) => hidden) ? 1 : 2);
  const cancel = button(translator.say("preview.cancel"), id("cancel"));
  return {
    content: inOneMessage(reportLines(read, translator), closing.filter(Boolean).join("\n")),
    rows: [...menus, ...buttonRows([...(canSave ? offered : []), cancel])],
  };
}

/** Differs whenever saving would do something else. The Save buttons carry it. */
export function previewVersion(read: readonly ReadFile[]): string {
  const effects = read.map(({ file, reading, name, hidden, replaced }) => [
    [file.options, name, hidden, replaced !== undefined],
    reading.ok && [reading.language, reading.entries.length, reading.entries[0]],
  ]);
  return createHash("sha256").update(JSON.stringify(effects)).digest("hex").slice(0, 12);
}

/** Each file's report, with an empty line between them. */
export function reportLines(read: readonly ReadFile[], translator: Translator): string[] {
  return read
    .flatMap(({ file, reading }) => [
      "",
      ...describeReading(file.fileName, reading, translator, "discord"),
    ])
    .slice(1);
}

/** The ways to read a file. The first reading is among them, so that the admin can go back. */
export function readingsMenu(
  { file, reading }: ReadFile,
  translator: Translator,
): UploadedFile["readings"] {
  const countCode = file.kind === "wheel" ? "library.wedgeCount" : "library.puzzleCount";
  const entry = (
    options: FileOptions,
    label: string,
    count: number,
    first: Puzzle | WedgeCode,
  ): UploadedFile["readings"][number] => ({
    options,
    label: menuText(label.replace(/^./u, (it) => it.toLocaleUpperCase(translator.language))),
    description: menuText(
      `${entryText(first, translator)} (${translator.say(countCode, { count })})`,
    ),
  });
  const others = reading.others.map(({ options, label, count, first }) =>
    entry(options, translator.format(label), count, first),
  );
  if (reading.ok && reading.entries[0] !== undefined) {
    const { layout, entries } = reading;
    const label = translator.format(layout);
    return [entry(file.options, label, entries.length, reading.entries[0]), ...others];
  }
  if (reading.unknownWedges.length === 0) return others;
  const label = translator.say("select.wedgesAgain");
  return [{ options: file.options, label, description: "" }, ...others];
}

function otherReadings({ readings, options: current }: UploadedFile): APISelectMenuOption[] {
  return readings.flatMap(({ options, label, description }, index) =>
    JSON.stringify(options) === JSON.stringify(current)
      ? []
      : [{ label, value: `${index}`, ...(description && { description }) }],
  );
}

function wedgeOptions(translator: Translator): APISelectMenuOption[] {
  return [
    { label: translator.say("select.leaveOut"), value: "-" },
    ...[...SPECIAL_WEDGES, ...COMMON_AMOUNTS].map((code) => ({
      label: entryText(code, translator),
      value: `${code}`,
    })),
  ];
}

/** What saving would do that the report does not say. */
function libraryNote(
  { name: plainName, hidden, replaced }: ReadFile,
  replace: boolean,
  translator: Translator,
): string {
  const name = quote(plainName);
  const notes = [
    replace && translator.say(replaced ? "preview.replaces" : "preview.nothingToReplace", { name }),
    hidden && translator.say("preview.hidden", { name }),
  ];
  return notes.filter(Boolean).join(" ");
}

function entryText(entry: Puzzle | WedgeCode, translator: Translator): string {
  if (typeof entry === "object") return `${cut(entry.category, 35)} / ${cut(entry.phrase, 40)}`;
  return typeof entry === "number" ? money(entry, translator) : translator.say(`wedge.${entry}`);
}

/** A row with one menu, or none if there is nothing to choose. */
function menu(customId: string, placeholder: string, options: APISelectMenuOption[]): Row[] {
  if (options.length === 0) return [];
  const select = {
    type: ComponentType.StringSelect,
    custom_id: customId,
    placeholder: menuText(placeholder),
    options,
  } as const;
  return [{ type: ComponentType.ActionRow, components: [select] }];
}

/** `cut` counts columns, and allows two code units for each. */
function menuText(text: string): string {
  const fitted = cut(sanitize(text), LONGEST_MENU_TEXT);
  return fitted.length <= LONGEST_MENU_TEXT ? fitted : cut(fitted, LONGEST_MENU_TEXT / 2);
}

/** Shortens the longest lines until all of them fit, since a preview is redrawn as one message. */
function inOneMessage(lines: readonly string[], closing: string): string {
  for (let width = 400; ; width = Math.floor(width * 0.8)) {
    const shortened = lines.map((line) => cut(line, width));
    const [content = "", overflow] = blockMessages(shortened, closing);
    if (overflow === undefined || width === 0) return content;
  }
}
