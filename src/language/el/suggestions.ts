import type { suggestions as english } from "../en/suggestions.ts";
import type { Translation } from "../message.ts";

export const suggestions: Translation<typeof english> = {
  "about.wof.suggest": "Πρότεινε έναν δικό σου γρίφο για αυτόν τον διακομιστή",
  "about.review": "Έλεγξε τους γρίφους των μελών (για διαχειριστές και τον ρόλο διοργανωτή)",
  "suggest.thanks":
    "Ευχαριστώ! Το **{phrase}**, με στοιχείο **{category}**, περιμένει έλεγχο. Αν εγκριθεί, θα αναφέρεται το όνομά σου όταν λυθεί, αλλά εσύ δεν μπορείς να το παίξεις.",
  "suggest.repeat": "Έχεις ήδη προτείνει το **{phrase}**. Περιμένει ακόμη έλεγχο.",
  "suggest.memberFull":
    "Έχεις ήδη {most, number} γρίφους σε αναμονή. Στείλε τον ξανά μόλις ελεγχθεί κάποιος.",
  "suggest.serverFull":
    "Αυτός ο διακομιστής έχει ήδη {most, number} γρίφους σε αναμονή. Στείλε τον δικό σου ξανά μόλις ελεγχθούν μερικοί.",
  "suggest.obscene":
    "Αυτός ο γρίφος έχει μια λέξη που δεν θα δημοσιεύσω. Άλλαξέ τη και δοκίμασε ξανά.",
  "suggest.onlyInServers":
    "Οι προτάσεις αφορούν το πακέτο ενός διακομιστή. Για να παιχτούν οι γρίφοι σου εδώ, χρησιμοποίησε το `/wof host`.",
  "daily.ownPuzzle":
    "Ο σημερινός γρίφος είναι δικός σου, οπότε χαλάρωσε! Το σερί σου είναι ασφαλές μέχρι αύριο.",
  "review.next":
    "Από **{name}** ({count, number} σε αναμονή)\nΣτοιχείο: **{category}**\nΑπάντηση: **{phrase}**",
  "review.approve": "Έγκριση",
  "review.edit": "Επεξεργασία",
  "review.reject": "Απόρριψη",
  "review.later": "Αργότερα",
  "review.rejected": "Απορρίφθηκε.",
  "review.edited": "Άλλαξε. Αν είναι πια σωστός, ενέκρινέ τον.",
  "review.gone": "Αυτή η πρόταση έχει ήδη ελεγχθεί ή αλλάξει.",
  "review.empty":
    "Δεν περιμένει κανένας γρίφος. Τα μέλη μπορούν να στείλουν τους δικούς τους με το `/wof suggest`.",
  "review.waiting": "Γρίφοι μελών που περιμένουν το `/wof-admin review`: {count, number}.",
  "review.notAllowed":
    "Έλεγχο κάνουν μόνο μέλη με **Διαχείριση διακομιστή** ή με τον ρόλο διοργανωτή. Μπορείς να στείλεις γρίφο με το `/wof suggest`.",
};
