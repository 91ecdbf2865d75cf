import { isUtf8 } from "node:buffer";
import iconv from "iconv-lite";
import type { Language } from "../../../engine/vocabulary.ts";
import { excerpt, unreadable } from "../findings.ts";
import { share } from "../lists.ts";
import type { Task } from "../task.ts";
import { namedLanguage } from "../validate.ts";

/** What Windows saves the languages in that Windows-1252 cannot write. */
const CODE_PAGES: Partial<Record<Language, string>> = {
  el: "windows-1253",
  pl: "windows-1250",
  ru: "windows-1251",
  tr: "windows-1254",
  uk: "windows-1251",
};

const NOT_FOR_TEXT = /base64|hex|internal|^_|constructor/i;

const BYTE_ORDER_MARKS = [
  ["efbbbf", "UTF-8"],
  ["fffe0000", "UTF-32LE"],
  ["0000feff", "UTF-32BE"],
  ["fffe", "UTF-16LE"],
  ["feff", "UTF-16BE"],
] as const;

/**
 * What other encodings look like when read as Windows-1252: symbols inside words, or letters that
 * no Western language uses together. Statistical detectors misjudge files as short as these.
 */
const TELLTALES: readonly (readonly [encoding: string, ...signs: RegExp[]])[] = [
  ["windows-1253", /[À-ÿ]{5}/, /[á-ù][ÜÝÞß][á-ù]/],
  ["windows-1251", /[À-ÿ]{5}/],
  ["iso-8859-2", /[a-z][±¶][a-z]/],
  ["windows-1250", /[a-z][³¹¿¾][a-zà-ÿ]|[a-z]{3}[¹³](?![a-z])|[A-Z][£¥¯][A-Z]|\B[³¯£][a-z]{2}/],
  ["windows-1250", /œæ|[êó][æœ]|œ[cćlmnpw][a-z]|[a-z][aeiy]æ(?![a-z])/],
  ["windows-1250", /[øèìù]/, /[ýšž]/, /^[^þð]*$/],
  ["windows-1250", /ì[a-z]|ø[íá]|[a-z]iæ\b/],
  ["windows-1250", /º[a-z]{2}|ãþ|þ[aei]*ã|[a-z]ã(?![a-z])[^î]{0,200}î/],
  ["windows-1250", /[õû]/, /á/, /[öü]/, /^[^ãçèà]*$/],
  ["windows-1254", /[ýþðÝ]/, /[çü]|ý[a-z]{1,3}ý|ýþ/, /^[^áíóú]*$/],
  ["macintosh", /[a-z][ŽÕ]|[a-z]{2}[ŸŠš‡][a-z]{2}/],
  ["cp850", /[a-z][‚„¤¢‡ƒˆ][a-z]|[a-z]{2}‚/],
];

/** Bytes that the encoding has no character for come out as U+FFFD, and spoil only their row. */
export function decodeText(bytes: Buffer, task: Task): string {
  const { findings } = task;
  const wanted = task.encoding?.trim();
  if (wanted && (!iconv.encodingExists(wanted) || NOT_FOR_TEXT.test(wanted))) {
    throw unreadable("read.unknownEncoding", { text: excerpt(wanted) });
  }
  const signature = bytes.toString("hex", 0, 4);
  const marked = BYTE_ORDER_MARKS.find(([mark]) => signature.startsWith(mark))?.[1];
  if (marked && wanted) findings.note("read.markedEncoding", { encoding: marked });
  const encoding = marked ?? (wanted || guessEncoding(bytes, task));
  const isGuess = encoding && !marked && !wanted;
  if (isGuess) findings.note("read.guessedEncoding", { encoding }, { encoding });
  const text = encoding ? iconv.decode(bytes, encoding) : bytes.toString("utf8");
  const opening = text.slice(0, 4_000);
  const controls = opening.match(/[^\P{Cc}\s]/gu) ?? [];
  if (controls.length > Math.max(3, opening.length / 20)) throw unreadable("read.binary");
  return text;
}

/** Undefined for UTF-8, which is no guess, even with a few lines pasted in from elsewhere. */
function guessEncoding(bytes: Buffer, task: Task): string | undefined {
  // In UTF-16, Latin, Greek and Cyrillic letters all have a high byte under 5.
  const highBytes = (parity: number): number =>
    share([...bytes.subarray(0, 2_000)], (byte, index) => byte < 5 && index % 2 === parity);
  if (highBytes(1) > 0.3 && highBytes(0) < 0.05) return "UTF-16LE";
  if (highBytes(0) > 0.3 && highBytes(1) < 0.05) return "UTF-16BE";
  if (isUtf8(bytes)) return undefined;
  const opening = bytes.subarray(0, 1_000_000);
  const beyondAscii = opening.toString("utf8").match(/\P{ASCII}/gu) ?? [];
  if (share(beyondAscii, (character) => character !== "\ufffd") >= 0.5) return undefined;

  const text = iconv.decode(opening, "windows-1252");
  const encoding = TELLTALES.find(([, ...signs]) => signs.every((sign) => sign.test(text)))?.[0];
  const language = namedLanguage(task.language);
  if (language === "pl" && encoding === "iso-8859-2") return encoding;
  const usual = typeof language === "string" ? CODE_PAGES[language] : undefined;
  // Random bytes show every sign at once, and are better refused as what they are.
  if (usual || !encoding || text.includes("\0")) return usual ?? "windows-1252";
  throw unreadable("read.otherEncoding", { encoding }, { encoding });
}
