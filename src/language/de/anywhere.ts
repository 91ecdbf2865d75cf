import type { anywhere as english } from "../en/anywhere.ts";
import type { Translation } from "../message.ts";

export const anywhere: Translation<typeof english> = {
  "permission.privateReplies":
    "Discord zeigt meine Antworten hier nur dir, also könnte niemand sonst das Spiel sehen. Unter `/wof play` gibt es Spiele für dich allein.",
  "board.awaitingPress": "Das Spiel macht Pause. Drück einen Knopf, dann geht es weiter.",
  "bot.onlyWhereAdded":
    "Das geht nur auf einem Server, der mich hinzugefügt hat. Hier kannst du mit `/wof play` spielen.",
};
