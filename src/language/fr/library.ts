import type { library as english } from "../en/library.ts";
import type { Translation } from "../message.ts";

export const library: Translation<typeof english> = {
  "library.unknownCategory":
    "Le pack **{name}** n’a pas de catégorie **{category}**. Il a par exemple : {examples}.",
  "library.bundledHosting":
    "Tu ne peux animer que les packs de ce serveur. Pour jouer avec **{name}**, utilise `/wof start`.",
  "library.nothingToDeal":
    "Aucune de ces énigmes n’est libre : chacune est en cours ailleurs ou a été écrite par quelqu’un qui joue. Choisis un autre pack ou une autre catégorie.",
};
