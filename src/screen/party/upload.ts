// A file that is dropped on the form. The page keeps it and sends it again for each reading, so
// nothing is stored until the game starts.
import { z } from "zod";
import { LANGUAGES, type Puzzle } from "../../engine/vocabulary.ts";
import { cut, sanitize } from "../../format/text.ts";
import { type Translator, translatorFor } from "../../language/translator.ts";
import type { Library } from "../../packs/library.ts";
import { isBundled } from "../../packs/pack-index.ts";
import { readInBackground } from "../../packs/read/background.ts";
import type { FileOptions, Reading } from "../../packs/read/index.ts";
import { spread } from "../../packs/read/lists.ts";
import { summarize } from "../../packs/read/report.ts";
import type { Choice, Preview } from "../protocol.ts";
import { OWNER } from "./setup.ts";

const PUZZLES_SHOWN = 5;
const LONGEST_NAME = 50;

const text = z.string().max(200).optional();
const flag = z.boolean().optional();
const readingSchema: z.ZodType<FileOptions> = z.looseObject({
  separator: text,
  columns: text,
  lineBreak: text,
  encoding: text,
  header: flag,
  headings: flag,
  swap: flag,
  skipBad: flag,
});

export const uploadSchema = z.object({
  name: z.string().min(1),
  /** The form's language, and the puzzles' if that has been chosen. */
  language: z.enum(LANGUAGES),
  fileLanguage: z.enum(LANGUAGES).optional(),
  reading: z
    .string()
    .transform((json): unknown => JSON.parse(json))
    .pipe(readingSchema)
    .default({}),
  save: z.stringbool().default(false),
});
type Upload = z.infer<typeof uploadSchema>;

export async function readUpload(
  upload: Upload,
  bytes: Uint8Array,
  library: Library,
): Promise<Preview> {
  const translator = translatorFor(upload.language);
  const reading = await readInBackground(
    "puzzles",
    { name: upload.name, bytes },
    { ...upload.reading, language: upload.fileLanguage, serverLanguage: upload.language },
  );
  const name = cut(sanitize(upload.name), LONGEST_NAME);
  const shared = {
    remarks: remarksOn(reading, translator),
    readings: readingsOf(reading, upload.reading, translator),
  };
  if (!reading.ok) {
    const summary = translator.say("report.refused", { name });
    return { ...shared, summary, language: null, sample: [], pack: null };
  }
  const { entries, language } = reading;
  return {
    ...shared,
    summary: translator.say("report.puzzles", { name, count: entries.length }),
    language,
    sample: spread(entries, PUZZLES_SHOWN),
    pack: upload.save ? await save(name, reading, library) : null,
  };
}

/** Only the latest file is kept, since the form has no way to delete one. */
async function save(
  fileName: string,
  { entries, language }: Reading<Puzzle> & { ok: true },
  library: Library,
): Promise<string> {
  const { items } = await library.playableListing(OWNER);
  const earlier = items.filter((item) => !isBundled(item));
  if (earlier.length > 0) await library.remove(OWNER, earlier);
  // The quotation marks keep it from taking a bundled pack's name.
  const name = `“${fileName}”`;
  const pack = { kind: "puzzles", name, entries, language } as const;
  await library.load(OWNER, [pack], { replace: false, asDefault: false });
  return (await library.playableListing(OWNER)).items.find((it) => it.name === name)?.id ?? name;
}

function remarksOn(reading: Reading<Puzzle>, translator: Translator): string[] {
  // Where a message would name an option, the form has its menu of readings.
  const option = `“${translator.say("party.reading")}”`;
  const problems = reading.problems.map(({ line, message: { code, values } }) => {
    const problem = translator.format({ code, values: { ...values, option } });
    return line === null ? problem : translator.say("report.line", { line, problem });
  });
  if (!reading.ok) return problems;
  const notes = reading.notes.filter((note) => !note.option).map((note) => translator.format(note));
  const skipped = translator.say("report.skipped", { count: reading.problemCount });
  return problems.length > 0 ? [...notes, skipped, ...problems] : notes;
}

function readingsOf(
  reading: Reading<Puzzle>,
  options: FileOptions,
  translator: Translator,
): Choice[] {
  const [first] = reading.ok ? reading.entries : [];
  const own =
    reading.ok && first
      ? [{ options, label: reading.layout, count: reading.entries.length, first }]
      : [];
  return [...own, ...reading.others].map((each) => ({
    value: JSON.stringify(each.options),
    label: summarize(each, translator),
  }));
}
