/** `npx tsx bench/readings.ts`: how often a file's right reading is the first, or is offered. */
import { choicesFor } from "../test/packs/read/files.ts";
import { FILES } from "./readings/files.ts";

const outcomes = { first: 0, offered: 0, refused: 0, missed: 0 };
for (const [name, text, count, first] of FILES) {
  const choices = await choicesFor(text);
  const at = choices.indexOf(`${count}: ${first}`);
  const failure = choices.join() === "refused" ? "refused" : "missed";
  const outcome = at === 0 ? "first" : at > 0 ? "offered" : failure;
  outcomes[outcome]++;
  if (at < 0) console.log(`${outcome}: ${name}, read as ${choices[0]}`);
}
console.log(`Of ${FILES.length} files:`, outcomes);
