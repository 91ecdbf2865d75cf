import type { library as english } from "../en/library.ts";
import type { Translation } from "../message.ts";

export const library: Translation<typeof english> = {
  "library.unknownCategory":
    "Το πακέτο **{name}** δεν έχει κατηγορία **{category}**. Έχει, για παράδειγμα: {examples}.",
  "library.bundledHosting":
    "Μπορείς να διοργανώσεις παιχνίδι μόνο με πακέτα αυτού του διακομιστή. Για το **{name}**, χρησιμοποίησε το `/wof start`.",
  "library.nothingToDeal":
    "Κανένας από αυτούς τους γρίφους δεν είναι διαθέσιμος: παίζονται αλλού ή τους έγραψε κάποιος από τους παίκτες. Διάλεξε άλλο πακέτο ή άλλη κατηγορία.",
};
