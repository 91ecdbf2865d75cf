import type { anywhere as english } from "../en/anywhere.ts";
import type { Translation } from "../message.ts";

export const anywhere: Translation<typeof english> = {
  "permission.privateReplies":
    "Тут Discord показує мої відповіді лише тобі, тож більше ніхто не побачить табло. У `/wof play` є ігри для одного.",
  "board.awaitingPress": "У грі перерва. Натисни будь-яку кнопку, і продовжимо.",
  "bot.onlyWhereAdded":
    "Це працює лише на сервері, куди мене додали. Щоб зіграти тут, скористайся `/wof play`.",
};
