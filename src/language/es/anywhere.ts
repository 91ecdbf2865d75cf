import type { anywhere as english } from "../en/anywhere.ts";
import type { Translation } from "../message.ts";

export const anywhere: Translation<typeof english> = {
  "permission.privateReplies":
    "Aquí Discord solo te muestra mis respuestas a ti, así que nadie más vería el panel. En `/wof play` hay juegos para una persona.",
  "board.awaitingPress": "La partida está en un descanso. Pulsa un botón para seguir.",
  "bot.onlyWhereAdded":
    "Eso solo funciona en un servidor que me haya añadido. Para jugar aquí, usa `/wof play`.",
};
