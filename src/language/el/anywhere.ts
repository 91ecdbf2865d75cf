import type { anywhere as english } from "../en/anywhere.ts";
import type { Translation } from "../message.ts";

export const anywhere: Translation<typeof english> = {
  "permission.privateReplies":
    "Εδώ το Discord δείχνει τις απαντήσεις μου μόνο σε σένα, οπότε κανείς άλλος δεν θα έβλεπε το παιχνίδι. Στο `/wof play` θα βρεις παιχνίδια για έναν.",
  "board.awaitingPress": "Το παιχνίδι κάνει διάλειμμα. Πάτα ένα κουμπί για να συνεχίσουμε.",
  "bot.onlyWhereAdded":
    "Αυτό δουλεύει μόνο σε διακομιστή που με έχει προσθέσει. Για να παίξεις εδώ, χρησιμοποίησε το `/wof play`.",
};
