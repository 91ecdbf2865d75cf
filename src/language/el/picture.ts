import type { picture as english } from "../en/picture.ts";
import type { Translation } from "../message.ts";

export const picture: Translation<typeof english> = {
  "picture.total": "Σύνολο",
  "picture.balance": "Κάβα",
  "picture.points": "Πόντοι",
  "picture.late": "Σε αναμονή",
  "picture.pot": "Ταμείο {amount}",
  "picture.solvers": "{count, plural, one {# λύτης} other {# λύτες}}",
  "picture.tossUp": "Σπριντ",
  "picture.tieBreak": "Μπαράζ",
  "picture.buzz": "Πάτα κουδούνι",
  "picture.picks": "Επιλογές μπόνους",
  "picture.given": "Δίνονται: {letters}",
  "picture.solved": "Λύθηκε",
  "picture.over": "Τέλος παιχνιδιού",
  "picture.winner": "Νίκη",
  "picture.noWinner": "Χωρίς νικητή",
  "picture.tie": "Ισοπαλία",
  "picture.alt.empty": "Ο πίνακας είναι άδειος",
  "picture.alt.answer": "Ο πίνακας γράφει: {phrase}",
  "picture.alt.puzzle":
    "{count, plural, one {Γρίφος με # λέξη} other {Γρίφος με # λέξεις}}: {words}",
  "picture.alt.blank": "κενό",
  "picture.alt.blanks": "{count, plural, one {# κενό} other {# κενά}}",
  "picture.alt.revealed": "Μόλις άνοιξαν: {letters}",
  "picture.alt.unspun": "Ο τροχός δεν έχει γυρίσει",
  "picture.alt.spun": "Ο τροχός σταμάτησε στον τομέα {wedge}",
  "picture.alt.spin": "Ένα φως τρέχει γύρω από τον τροχό και σταματά στον τομέα {wedge}.",
  "picture.alt.who":
    "{status, select, winner {{name} (κέρδισε)} onTurn {{name} (έχει σειρά)} lockedOut {{name} (εκτός σπριντ)} late {{name} (παίζει από τον επόμενο γύρο)} other {{name}}}",
  "picture.alt.round": "{who}: γύρος {money}, σύνολο {total}",
  "picture.alt.total": "{who}: σύνολο {total}",
  "picture.alt.turn": "{who}: σειρά {money}, κάβα {total}",
  "picture.alt.balance": "{who}: κάβα {total}",
  "picture.alt.points":
    "{who}: {points, plural, one {# πόντος} other {# πόντοι}}, {tokens, plural, one {# μάρκα} other {# μάρκες}}",
  "picture.alt.spareTurns": "{count, plural, one {# έξτρα σειρά} other {# έξτρα σειρές}}",
  "picture.alt.hint": "Στοιχείο: {hint}",
  "picture.alt.lettersLeft": "Γράμματα που απομένουν: {letters}",
};
