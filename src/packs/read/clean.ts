import { decodeHTMLStrict } from "entities/decode";
import type { Alphabet } from "../../engine/alphabets.ts";
import { toBoardCase } from "../../engine/letters.ts";

/** Text with no entity or markup, which needs only its case and spacing changed. */
const PLAIN = /^[ -%'-)+-;=-[\]-~À-ňŊ-žΆΈ-ΊΌΎ-ΏΑ-ΡΣ-ία-ώЀ-џҐґ]*$/;
/** Has no ligature, so `toUpperCase` will do, which saves a third of a large file's time. */
const SIMPLE_LATIN = /^[ -~À-ÅÇ-Ýß-åç-ýÿ-ıĴ-ňŊ-őŔ-ž]*$/;
const SPACING = /[^\S \ufeff]|[\u0085\u2800]/g;
const INVISIBLE =
  /[\p{Cc}\p{Cf}\p{Cs}\p{Co}\p{Default_Ignorable_Code_Point}\p{Noncharacter_Code_Point}]/gu;
const EMOJI = String.raw`\p{Extended_Pictographic}[\ufe0f\p{Emoji_Modifier}]?`;
const JOINING_LETTER = String.raw`(?![\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{DI}])\p{L}`;
/** Invisible characters that shape what is seen: in an emoji, a flag, a keycap, or Persian. */
const JOINED = new RegExp(
  String.raw`(${EMOJI}(?:\u200d${EMOJI})+|🏴[\u{e0061}-\u{e007a}]{4,6}\u{e007f}|\p{Extended_Pictographic}\ufe0f|\ufe0f\u20e3|(?<=${JOINING_LETTER}\p{Mn}{0,3})[\u200c\u200d](?=${JOINING_LETTER}))`,
  "u",
);
const MOST_PASSES = 5;
const ENTITY = /&#?\w{1,32};/g;

/** Text as a pack holds it. Cleaning it again changes nothing, so an export loads as it was. */
export function cleanText(raw: string, alphabet: Alphabet): string {
  if (PLAIN.test(raw)) {
    const text = raw.replace(/ {2,}/g, " ").trim();
    const isSimple = alphabet.language !== "tr" && SIMPLE_LATIN.test(text);
    return isSimple ? text.toUpperCase() : toBoardCase(text, alphabet);
  }
  // One step can uncover work for another, as in "&amp;amp;".
  let text = raw;
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    const plain = tidy(visibleText(dropMarkup(decodeEntities(text))));
    const cleaner = tidy(visibleText(toBoardCase(plain, alphabet)));
    if (cleaner === text) return text;
    text = cleaner;
  }
  // No real text is wrapped so deeply, and unwrapping it all would take quadratic time.
  return cleanText(text.replace(/[&<\\]/g, ""), alphabet);
}

/** Text with plain spaces, and no invisible characters but those that shape what is seen. */
export function visibleText(text: string): string {
  return (/\u200c|\u200d|\ufe0f|\u{e007f}/u.test(text) ? text.split(JOINED) : [text])
    .map((piece, at) => (at % 2 ? piece : piece.replace(SPACING, " ").replace(INVISIBLE, "")))
    .join("")
    .replace(/ {2,}/g, " ")
    .trim();
}

/** A straight quotation mark comes out curly, so that it cannot open or close a CSV field. */
export function decodeEntities(text: string): string {
  if (!text.includes("&")) return text;
  return text
    .replace(/&(?:amp;)+/gi, "&")
    .replace(ENTITY, (entity) => decodeHTMLStrict(entity).replace('"', "”"));
}

/** Formatting that came along when the text was copied. Its letters are no part of the puzzle. */
function dropMarkup(text: string): string {
  return text
    .replace(/\p{Cc}\[[\d;]+m/gu, "")
    .replace(/\\+(?=['"])/g, "")
    .replace(/<\/?(?:br|p) ?\/?>/gi, " ")
    .replace(/<(b|i|u|em|strong|span)(?: [^<>]*)?>([^<>]*)<\/\1>/gi, "$2")
    .replace(/^\s*\*\*([^*]+)\*\*\s*$/, "$1");
}

function tidy(text: string): string {
  return text
    .replace(/[‘’‚‛′´ʼ]/g, "'")
    .replace(/[“”„‟″]/g, '"')
    .replace(/[！-～\u{1d400}-\u{1d7ff}]/gu, (styled) => styled.normalize("NFKC"))
    .replace(/^\p{M}+/u, "");
}
