import type { library as english } from "../en/library.ts";
import type { Translation } from "../message.ts";

export const library: Translation<typeof english> = {
  "library.unknownCategory":
    "У наборі **{name}** немає категорії **{category}**. Натомість є, наприклад: {examples}.",
  "library.bundledHosting":
    "Вести гру можна лише за наборами цього сервера. Для набору **{name}** є `/wof start`.",
  "library.nothingToDeal":
    "Вільних загадок тут немає: кожну вже розгадують в іншій грі або її придумав хтось із гравців. Потрібен інший набір або інша категорія.",
};
