import type { library as english } from "../en/library.ts";
import type { Translation } from "../message.ts";

export const library: Translation<typeof english> = {
  "library.unknownCategory":
    "Paketet **{name}** har ingen kategori som heter **{category}**. Det har till exempel: {examples}.",
  "library.bundledHosting":
    "Du kan bara leda spel med serverns egna paket. Spela **{name}** med `/wof start`.",
  "library.nothingToDeal":
    "Ingen av de gåtorna är ledig: de spelas någon annanstans eller är skrivna av någon av spelarna. Välj ett annat paket eller en annan kategori.",
};
