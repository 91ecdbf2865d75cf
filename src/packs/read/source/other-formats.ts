import { Refusal } from "../findings.ts";

const COPY_TEXT = "Copy its text into a plain text file, one entry a line.";
const SAVE_AGAIN = "Save it as .xlsx or CSV.";
const UNPACK = "Unpack it and load the file inside.";

type Format = readonly [sign: RegExp, name: string, fix: string];

/** Matched against the first bytes in hexadecimal. */
const BY_SIGNATURE: readonly Format[] = [
  [/^(?:0a|0d|efbbbf)*255044462d/, "a PDF", COPY_TEXT],
  [/^89504e47/, "a PNG image", COPY_TEXT],
  [/^ffd8ff/, "a JPEG image", COPY_TEXT],
  [/^474946383[79]61/, "a GIF image", COPY_TEXT],
  [/^52494646.{8}57454250/, "a WebP image", COPY_TEXT],
  [/^424d.{8}00000000/, "a BMP image", COPY_TEXT],
  [/^(?:49492a00|4d4d002a)/, "a TIFF image", COPY_TEXT],
  [/^0000.{4}66747970(?:6865|6d69|6176)/, "a HEIC or AVIF image", COPY_TEXT],
  [/^(?:0000.{4}66747970|4944330[2-4]|4f67675300)/, "a sound or video file", COPY_TEXT],
  [/^7b5c727466/, "a rich text (RTF) document, as Word saves them", "Save it as plain text."],
  [/^(?:1f8b|377abcaf|526172211a)/, "a compressed archive", UNPACK],
  [/^53514c69746520666f726d6174203300/, "an SQLite database", "Export the table as CSV."],
];

/** Matched against the names inside a zip archive, one a line. */
const BY_CONTENTS: readonly Format[] = [
  [/^word\//m, "a Word document", COPY_TEXT],
  [/^ppt\//m, "a PowerPoint presentation", COPY_TEXT],
  [/^xl\/workbook\.bin$/m, "a binary Excel workbook (.xlsb)", SAVE_AGAIN],
  [/^content\.xml$/m, "an OpenDocument file (.ods or .odt)", "Save it as .xlsx, CSV or text."],
  [/\.iwa$/m, "an Apple Numbers or Pages file", "Export it as .xlsx, CSV or text."],
];

/** Matched against the start of the text. */
const BY_OPENING: readonly Format[] = [
  [/^(?:<\?xml[^>]*>\s*)?<svg\b/i, "an SVG image", COPY_TEXT],
  [/^<(?:!doctype html|html|table)\b/i, "a web page (HTML)", "Download the raw file instead."],
  [/^<(?:\?xml|!--|[a-z][\w:-]*(?:>\s*<|\s+[\w:]+="))/i, "XML", "Convert it to CSV or JSON."],
  [/^version https:\/\/git-lfs/, "a Git LFS pointer", "Download the file that it stands for."],
];

const OLD_OFFICE = "d0cf11e0a1b11ae1";

export function refuseOtherBinary(bytes: Buffer): void {
  const opening = bytes.toString("hex", 0, 32);
  refuseMatch(BY_SIGNATURE, opening);
  if (!opening.startsWith(OLD_OFFICE)) return;
  const holds = (stream: string): boolean => bytes.includes(stream, 0, "utf16le");
  if (holds("WordDocument")) throw refusal("a Word document", COPY_TEXT);
  if (holds("EncryptedPackage")) {
    throw refusal("an Office file with a password", "Save it without the password.");
  }
  throw refusal("an old Excel (.xls) or Word (.doc) file", "Save it as .xlsx, CSV or text.");
}

export function refuseOtherArchive(names: string[]): void {
  if (names.includes("xl/workbook.xml")) return;
  refuseMatch(BY_CONTENTS, names.join("\n"));
  throw refusal("a zip archive", UNPACK);
}

export function refuseOtherText(text: string): void {
  refuseMatch(BY_OPENING, text.trimStart().slice(0, 500));
}

function refuseMatch(formats: readonly Format[], evidence: string): void {
  const format = formats.find(([sign]) => sign.test(evidence));
  if (format) throw refusal(format[1], format[2]);
}

function refusal(name: string, fix: string): Refusal {
  return new Refusal(`This file is ${name}, which cannot be loaded. ${fix}`);
}
