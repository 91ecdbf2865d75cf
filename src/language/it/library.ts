import type { library as english } from "../en/library.ts";
import type { Translation } from "../message.ts";

export const library: Translation<typeof english> = {
  "library.unknownCategory":
    "Il pacchetto **{name}** non ha la categoria **{category}**. Eccone alcune che ha: {examples}.",
  "library.bundledHosting":
    "Puoi condurre solo i pacchetti di questo server. Per giocare con **{name}**, usa `/wof start`.",
  "library.nothingToDeal":
    "Nessuno di quegli enigmi è libero: sono in gioco altrove o li ha scritti chi sta giocando. Scegli un altro pacchetto o un’altra categoria.",
};
