import type { library as english } from "../en/library.ts";
import type { Translation } from "../message.ts";

export const library: Translation<typeof english> = {
  "library.unknownCategory":
    "В наборе **{name}** нет категории **{category}**. Зато есть, например: {examples}.",
  "library.bundledHosting":
    "Вести игру можно только по наборам этого сервера. Для набора **{name}** есть `/wof start`.",
  "library.nothingToDeal":
    "Свободных загадок здесь нет: каждую уже разгадывают в другой игре или её придумал кто-то из игроков. Нужен другой набор или другая категория.",
};
