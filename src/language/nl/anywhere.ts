import type { anywhere as english } from "../en/anywhere.ts";
import type { Translation } from "../message.ts";

export const anywhere: Translation<typeof english> = {
  "permission.privateReplies":
    "Discord laat mijn antwoorden hier alleen aan jou zien, dus niemand anders zou het bord zien. Met `/wof play` kun je in je eentje spelen.",
  "board.awaitingPress": "Het spel houdt even pauze. Druk op een knop om verder te gaan.",
  "bot.onlyWhereAdded":
    "Dat werkt alleen op een server die me heeft toegevoegd. Hier spelen kan met `/wof play`.",
};
