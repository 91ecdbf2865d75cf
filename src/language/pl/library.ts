import type { library as english } from "../en/library.ts";
import type { Translation } from "../message.ts";

export const library: Translation<typeof english> = {
  "library.unknownCategory":
    "W zestawie **{name}** nie ma kategorii **{category}**. Są na przykład: {examples}.",
  "library.bundledHosting":
    "Prowadzić możesz tylko własne zestawy tego serwera. Aby zagrać w **{name}**, użyj `/wof start`.",
  "library.nothingToDeal":
    "Żadne z tych haseł nie jest wolne: każde jest właśnie w innej grze albo ułożył je ktoś z graczy. Wybierz inny zestaw lub inną kategorię.",
};
