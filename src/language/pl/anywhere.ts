import type { anywhere as english } from "../en/anywhere.ts";
import type { Translation } from "../message.ts";

export const anywhere: Translation<typeof english> = {
  "permission.privateReplies":
    "Tutaj Discord pokazuje moje odpowiedzi tylko tobie, więc nikt inny nie zobaczyłby planszy. W `/wof play` znajdziesz gry dla jednej osoby.",
  "board.awaitingPress": "Gra ma przerwę. Naciśnij dowolny przycisk, a gramy dalej.",
  "bot.onlyWhereAdded":
    "To działa tylko na serwerze, do którego mnie dodano. Żeby zagrać tutaj, użyj `/wof play`.",
};
