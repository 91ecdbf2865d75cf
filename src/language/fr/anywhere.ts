import type { anywhere as english } from "../en/anywhere.ts";
import type { Translation } from "../message.ts";

export const anywhere: Translation<typeof english> = {
  "permission.privateReplies":
    "Ici, Discord ne montre mes réponses qu’à toi : personne d’autre ne verrait la partie. `/wof play` propose des jeux en solo.",
  "board.awaitingPress": "La partie fait une pause. Appuie sur un bouton pour reprendre.",
  "bot.onlyWhereAdded":
    "Ça ne marche que sur un serveur qui m’a ajouté. Pour jouer ici, utilise `/wof play`.",
};
