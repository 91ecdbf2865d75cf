import type { anywhere as english } from "../en/anywhere.ts";
import type { Translation } from "../message.ts";

export const anywhere: Translation<typeof english> = {
  "permission.privateReplies":
    "Här visar Discord mina svar bara för dig, så ingen annan skulle se tavlan. I `/wof play` finns spel för en.",
  "board.awaitingPress": "Spelet tar en paus. Tryck på en knapp för att fortsätta.",
  "bot.onlyWhereAdded":
    "Det fungerar bara på en server som har lagt till mig. Vill du spela här, använd `/wof play`.",
};
