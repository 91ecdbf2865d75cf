import { decodeHTMLStrict } from "entities/decode";
import { toBoardCase } from "../../engine/letters.ts";

const PLAIN = /^[ -%'-~]*$/;
const SPACING = /[\t-\r\u0085\p{Z}\u2800]/gu;
const INVISIBLE =
  /[\p{Cc}\p{Cf}\p{Cs}\p{Co}\p{Default_Ignorable_Code_Point}\p{Noncharacter_Code_Point}]/gu;
const ENTITY = /&#?\w{1,32};/g;

/** Text as a pack holds it. Cleaning it again changes nothing, so an export loads as it was. */
export function cleanText(raw: string): string {
  if (PLAIN.test(raw)) return raw.replace(/ {2,}/g, " ").trim().toUpperCase();
  // One step can uncover work for another, as in "&amp;amp;".
  let text = raw;
  for (let previous = ""; text !== previous; ) {
    previous = text;
    text = tidy(toBoardCase(tidy(decodeEntities(text))));
  }
  return text;
}

/** Text with every kind of space made plain, and with nothing that cannot be seen. */
export function visibleText(text: string): string {
  return text.replace(SPACING, " ").replace(INVISIBLE, "").replace(/ {2,}/g, " ").trim();
}

/** A straight quotation mark comes out curly, so that it cannot open or close a CSV field. */
export function decodeEntities(text: string): string {
  if (!text.includes("&")) return text;
  return text
    .replace(/&(?:amp;)+/gi, "&")
    .replace(ENTITY, (entity) => decodeHTMLStrict(entity).replace('"', "”"));
}

function tidy(text: string): string {
  return visibleText(text)
    .replace(/[‘’‚‛′´ʼ]/g, "'")
    .replace(/[“”„‟″]/g, '"')
    .replace(/[！-～\u{1d400}-\u{1d7ff}]/gu, (styled) => styled.normalize("NFKC"))
    .replace(/^\p{M}+/u, "");
}
