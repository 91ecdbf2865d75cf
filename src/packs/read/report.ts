import type { Language, Puzzle, WedgeCode } from "../../engine/vocabulary.ts";
import { type Translator, translatorFor } from "../../language/translator.ts";
import { spread, tally } from "./lists.ts";
import { toFlags } from "./options.ts";
import { excerpt, remark, shorten } from "./problems.ts";
import type { OtherReading, Reading, Remark } from "./types.ts";

/** Where a report is shown, which decides how options are spelled. */
export type Surface = "terminal" | "discord";

const PUZZLES_SHOWN = 5;
const CATEGORIES_SHOWN = 8;

/** Plain text on how a puzzle or wheel file was read, or why it was not. */
export function describeReading(
  fileName: string,
  reading: Reading<Puzzle | WedgeCode>,
  translator: Translator,
  surface: Surface,
): string[] {
  const [name, count] = [excerpt(fileName, 60), reading.problemCount];
  const problems = reading.problems.map(({ line, message, sheet }) => {
    const problem = render(message, translator, surface, sheet);
    return `  ${line === null ? problem : translator.say("report.line", { line, problem })}`;
  });
  if (count > problems.length) problems.unshift(`  ${translator.say("report.firstTen")}`);
  if (!reading.ok) {
    const title = count > 1 && reading.goodRows !== undefined ? "report.badRows" : "report.refused";
    const [unknown] = surface === "terminal" ? reading.unknownWedges : [];
    const advice = [
      unknown && remark("report.nameWedge", {}, { wedge: [`${unknown}=JACKPOT`] }),
      reading.goodRows && remark("report.skippable", {}, { skipBad: true }),
    ].flatMap((one) => (one ? render(one, translator, surface) : []));
    return [translator.say(title, { name, count }), ...problems, ...advice];
  }
  const { entries, language, layout, notes } = reading;
  const isPack = entries.every((entry) => typeof entry === "object");
  return [
    translator.say(isPack ? "report.puzzles" : "report.wheel", { name, count: entries.length }),
    translator.say("report.layout", { layout }),
    ...notes.map((one) =>
      translator.say("report.note", { note: render(one, translator, surface) }),
    ),
    ...(isPack ? showPack(entries, language, translator) : showWheel(entries, translator)),
    ...(count > 0 ? [translator.say("report.skipped", { count }), ...problems] : []),
  ];
}

function showPack(puzzles: Puzzle[], language: Language, translator: Translator): string[] {
  const sizes = tally(puzzles.map(({ category }) => category));
  const names = [...sizes]
    .sort((a, b) => b[1] - a[1])
    .slice(0, CATEGORIES_SHOWN)
    .map(([category, size]) => `${shorten(category, 24)} (${translator.number(size)})`);
  if (sizes.size > names.length) names.push("…");
  return [
    translator.say("report.language", { language: translator.say(`language.${language}`) }),
    translator.say("report.categories", { count: sizes.size, names: names.join(", ") }),
    translator.say("report.sample"),
    ...spread(puzzles, PUZZLES_SHOWN).map((puzzle) => `  ${showEntry(puzzle, translator)}`),
  ];
}

/** The other readings, each with the flags that give it. */
export function describeOthers(others: OtherReading[], translator: Translator): string[] {
  const lines = others.flatMap((other) => [
    `  ${summarize(other, translator)}`,
    `    ${spell(other.options, "terminal")}`,
  ]);
  return lines[0] ? [translator.say("report.others"), ...lines] : [];
}

/** A reading in one line: what it does, its count and its first entry. */
export function summarize(
  { label, count, first }: Omit<OtherReading, "options">,
  translator: Translator,
): string {
  const code = typeof first === "object" ? "report.puzzles" : "report.wheel";
  const counted = translator.say(code, { name: translator.format(label), count });
  return `${counted} (${showEntry(first, translator)}${count > 1 ? ", …" : ""})`;
}

function showEntry(entry: Puzzle | WedgeCode, translator: Translator): string {
  if (typeof entry === "number") return translator.say("amount.money", { amount: entry });
  if (typeof entry === "string") return translator.say(`wedge.${entry}`);
  return `${shorten(entry.category, 50)} / ${shorten(entry.phrase, 70)}`;
}

function showWheel(wedges: (Puzzle | WedgeCode)[], translator: Translator): string[] {
  const labels = [...tally(wedges)].map(([wedge, times]) => {
    const name = showEntry(wedge, translator);
    return times > 1 ? `${name}x${times}` : name;
  });
  return [translator.say("report.wedges", { wedges: labels.join(" ") })];
}

/** A remark as `wof check --json` gives it. */
export function inEnglish(message: Remark, sheet?: string): string {
  return render(message, translatorFor("en"), "terminal", sheet);
}

function render(message: Remark, translator: Translator, surface: Surface, sheet?: string): string {
  const option = spell(message.option ?? {}, surface).replace(/[\p{Cc}\p{Cf}]/gu, "");
  const text = translator.format({ code: message.code, values: { ...message.values, option } });
  return sheet === undefined ? text : translator.say("report.sheet", { sheet, problem: text });
}

/** Options exactly as they would be typed. */
function spell(options: NonNullable<Remark["option"]>, surface: Surface): string {
  if (surface === "discord") return Object.entries(options).map(asDiscordOption).join(" ");
  const quote = (word: string): string => `'${word.replaceAll("'", "'\\''")}'`;
  return toFlags(options)
    .map((word) => (/^[\w,+-]+$/.test(word) ? word : quote(word)))
    .join(" ");
}

/** In Discord a file is one of two attachments, and spaces around a text are lost. */
function asDiscordOption([name, value]: [string, unknown]): string {
  if (name === "wheel") return "wheel:";
  if (typeof value === "string") return `${name}:${value === value.trim() ? value : `"${value}"`}`;
  return `${name.replace("Bad", "_bad")}:${value ? "True" : "False"}`;
}
