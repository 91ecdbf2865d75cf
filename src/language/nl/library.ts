import type { library as english } from "../en/library.ts";
import type { Translation } from "../message.ts";

export const library: Translation<typeof english> = {
  "library.unknownCategory":
    "Het pakket **{name}** heeft geen categorie **{category}**. Wel bijvoorbeeld: {examples}.",
  "library.bundledHosting":
    "Je kunt alleen een spel leiden met de eigen pakketten van deze server. **{name}** speel je met `/wof start`.",
  "library.nothingToDeal":
    "Geen van die puzzels is vrij: ze worden ergens anders gespeeld of zijn door een van de spelers bedacht. Kies een ander pakket of een andere categorie.",
};
