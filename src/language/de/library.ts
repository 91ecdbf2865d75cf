import type { library as english } from "../en/library.ts";
import type { Translation } from "../message.ts";

export const library: Translation<typeof english> = {
  "library.unknownCategory":
    "Im Paket **{name}** gibt es keine Kategorie **{category}**. Es hat zum Beispiel: {examples}.",
  "library.bundledHosting":
    "Du kannst nur die eigenen Pakete dieses Servers für ein geleitetes Spiel nehmen. **{name}** spielst du mit `/wof start`.",
  "library.nothingToDeal":
    "Keines dieser Rätsel ist frei: Jedes wird gerade woanders gespielt oder stammt von jemandem, der mitspielt. Wähle ein anderes Paket oder eine andere Kategorie.",
};
