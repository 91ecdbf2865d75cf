import type { anywhere as english } from "../en/anywhere.ts";
import type { Translation } from "../message.ts";

export const anywhere: Translation<typeof english> = {
  "permission.privateReplies":
    "Здесь Discord показывает мои ответы только тебе, так что больше никто не увидит табло. В `/wof play` есть игры для одного.",
  "board.awaitingPress": "В игре перерыв. Нажми любую кнопку, и продолжим.",
  "bot.onlyWhereAdded":
    "Это работает только на сервере, куда меня добавили. Чтобы сыграть здесь, используй `/wof play`.",
};
