import { isUtf8 } from "node:buffer";
import iconv from "iconv-lite";
import { type Findings, Refusal } from "../findings.ts";
import { share } from "../lists.ts";
import { OPTION, quote } from "../wording.ts";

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
export function decodeText(bytes: Buffer, wanted: string | undefined, findings: Findings): string {
  const text = decode(bytes, wanted?.trim() || undefined, findings);
  const opening = [...text.slice(0, 4_000)];
  const isBinary = (character: string): boolean => /[^\P{Cc}\s]/u.test(character);
  if (opening.filter(isBinary).length > Math.max(3, opening.length / 20)) {
    const fix = wanted ? `Check ${OPTION.encoding}, or save` : "Save";
    throw new Refusal(`The file holds binary data, not text. ${fix} it as UTF-8 text or .xlsx.`);
  }
  return text;
}

function decode(bytes: Buffer, wanted: string | undefined, findings: Findings): string {
  if (wanted !== undefined && !isTextEncoding(wanted)) {
    throw new Refusal(
      `${quote(wanted)} is not a known encoding. Set ${OPTION.encoding} to a name such as utf-8, utf-16le, windows-1252 or windows-1250.`,
    );
  }
  const opening = bytes.toString("hex", 0, 4);
  const marked = BYTE_ORDER_MARKS.find(([mark]) => opening.startsWith(mark))?.[1];
  if (marked) {
    if (wanted) findings.note(`The file is marked as ${marked}, and was read so.`);
    return iconv.decode(bytes, marked);
  }
  if (wanted) return iconv.decode(bytes, wanted);
  const wide = guessUtf16(bytes);
  if (!wide && (isUtf8(bytes) || isMostlyUtf8(bytes))) return bytes.toString("utf8");
  const guess = wide ?? "Windows-1252";
  const text = iconv.decode(bytes, guess);
  if (!wide) refuseOtherCodePage(text);
  findings.note(
    `The encoding was guessed as ${guess}. If letters look wrong, set ${OPTION.encoding}.`,
  );
  return text;
}

function isTextEncoding(name: string): boolean {
  return iconv.encodingExists(name) && !/base64|hex|internal|^_|constructor/i.test(name);
}

function guessUtf16(bytes: Buffer): string | undefined {
  const opening = [...bytes.subarray(0, 2_000)];
  const zeros = (parity: number): number =>
    share(opening, (byte, index) => byte === 0 && index % 2 === parity);
  if (zeros(1) > 0.3 && zeros(0) < 0.05) return "UTF-16LE";
  return zeros(0) > 0.3 && zeros(1) < 0.05 ? "UTF-16BE" : undefined;
}

/** A UTF-8 file with a few lines pasted in from elsewhere. */
function isMostlyUtf8(bytes: Buffer): boolean {
  const beyondAscii = bytes.toString("utf8", 0, 1_000_000).match(/\P{ASCII}/gu) ?? [];
  return share(beyondAscii, (character) => character !== "\ufffd") >= 0.5;
}

function refuseOtherCodePage(text: string): void {
  const opening = text.slice(0, 1_000_000);
  // Random bytes show every sign at once, and are better refused as what they are.
  if (opening.includes("\0")) return;
  const likely = TELLTALES.find(([, ...signs]) => signs.every((sign) => sign.test(opening)))?.[0];
  if (!likely) return;
  throw new Refusal(
    `The file is not UTF-8, and its letters look wrong as Windows-1252. Its encoding may be ${likely}. Set ${OPTION.encoding} to that or to the right one, or save the file as UTF-8.`,
  );
}
