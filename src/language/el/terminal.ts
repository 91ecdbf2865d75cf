import type { terminal as english } from "../en/terminal.ts";
import type { Translation } from "../message.ts";

export const terminal: Translation<typeof english> = {
  "console.wheelFile": "Αρχείο τροχού (Enter για το ενσωματωμένο):",
  "console.puzzleFile": "Αρχείο γρίφων (Enter για το ενσωματωμένο):",
  "console.noSuchFile": "Δεν υπάρχει τέτοιο αρχείο. Έλεγξε το όνομα και τον φάκελο.",
  "console.folder": "Αυτό είναι φάκελος. Δώσε ένα αρχείο μέσα σε αυτόν.",
  "console.denied": "Δεν επιτρέπεται η ανάγνωση. Έλεγξε ποιος μπορεί να διαβάσει το αρχείο.",
  "console.overLimit": "Το αρχείο ξεπερνά το όριο των {limit} MB. Χώρισέ το.",
  "console.unreadable": "Το αρχείο δεν μπόρεσε να διαβαστεί ({cause}).",
  "console.unopened": "Το {name} δεν μπόρεσε να ανοίξει.",
  "console.remarks":
    "Το {name} φορτώθηκε με σημειώσεις ή με γραμμές που παραλείφθηκαν. Δες τες με wof check.",
  "console.whichReading": "Πώς πρέπει να διαβαστεί το {name};",
  "console.tookReading":
    "Το {name} διαβάστηκε ως: {layout}. Για περισσότερα, χρησιμοποίησε το wof check.",
  "console.uselessWheel":
    "Το {mode} δεν χρησιμοποιεί {wedge}, και ο τροχός δεν έχει τίποτα άλλο. Διάλεξε άλλον τροχό.",
  "console.noPerson":
    "Το παιχνίδι χρειάζεται έναν άνθρωπο. Για παιχνίδι μόνο με υπολογιστές, χρησιμοποίησε το wof simulate.",
  "console.seats": "Το {mode} έχει {most, plural, one {# θέση} other {# θέσεις}}, όχι {asked}.",
  "console.seatRange":
    "Το {mode} έχει {fewest} έως {most, plural, one {# θέση} other {# θέσεις}}, όχι {asked}.",
  "console.computersCount":
    "Σε αυτές {count, plural, one {μετράει και # υπολογιστής} other {μετρούν και # υπολογιστές}}.",
  "console.addSeats": "Δώσε περισσότερα ονόματα στο --players ή πρόσθεσε --computers 1.",
  "console.dropSeats": "Μείωσε το --players ή το --computers.",
  "console.yourName": "Το όνομά σου:",
  "console.playerName": "Όνομα παίκτη {number}:",
  "console.noGame": "Δεν ξεκίνησε παιχνίδι.",
  "console.choose": "Διάλεξε 0-{last}:",
  "console.notOnMenu": "Γράψε έναν αριθμό από 0 έως {last}.",
  "console.letter": "Γράμμα:",
  "console.answer": "Η απάντησή σου:",
  "console.yes": "ναι",
  "console.no": "όχι",
  "console.yesOrNo": "Γράψε {yes} ή {no}.",
};
