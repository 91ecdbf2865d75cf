import type { admin as english } from "../en/admin.ts";
import type { Translation } from "../message.ts";

export const admin: Translation<typeof english> = {
  "about.admin": "Διαχειρίσου τους γρίφους, τους τροχούς και τις ρυθμίσεις του διακομιστή",
  "about.admin.load":
    "Φόρτωσε αρχείο γρίφων, αρχείο τροχού ή και τα δύο, ως προεπιλογές του διακομιστή",
  "about.admin.load.puzzles": "Γρίφοι σε κείμενο, CSV, JSON ή xlsx",
  "about.admin.load.wheel": "Τομείς: ποσά, BANKRUPT, LOSE_TURN και όσους έχει το Πανηγύρι",
  "about.admin.load.name": "Πώς θα λέγεται (προεπιλογή: το όνομα του αρχείου)",
  "about.admin.load.replace": "Αντικατάστησε ό,τι έχει το ίδιο όνομα",
  "about.admin.load.skip_bad": "Παράλειψε τις εσφαλμένες γραμμές αντί να απορριφθεί το αρχείο",
  "about.admin.load.swap": "Αντάλλαξε την κατηγορία με τη φράση",
  "about.admin.load.encoding": "Η κωδικοποίηση του αρχείου, π.χ. windows-1253",
  "about.admin.load.separator": "Τι χωρίζει τα πεδία: οποιοδήποτε κείμενο ή tab",
  "about.admin.load.columns": "Τα πεδία με τη σειρά, π.χ. category,phrase ή -,phrase,category",
  "about.admin.load.header": "Αν η γραμμή 1 είναι κεφαλίδα",
  "about.admin.load.language": "Η γλώσσα των γρίφων, που ορίζει το αλφάβητό τους",
  "about.admin.load.hidden":
    "Τα αρχεία μένουν μόνο για μέλη με Διαχείριση διακομιστή και δεν γίνονται προεπιλογή",
  "about.admin.add": "Πρόσθεσε έναν γρίφο σε ένα πακέτο",
  "about.admin.add.category": "Το στοιχείο",
  "about.admin.add.phrase": "Η απάντηση",
  "about.admin.add.puzzles": "Το πακέτο όπου θα μπει (προεπιλογή: custom)",
  "about.admin.drop": "Βγάλε έναν γρίφο από ένα πακέτο",
  "about.admin.drop.puzzles": "Το πακέτο γρίφων (προεπιλογή: του διακομιστή)",
  "about.admin.reset": "Σβήσε τα στατιστικά του διακομιστή ή ενός μέλους",
  "about.admin.reset.member": "Ποιου μέλους τα στατιστικά (προεπιλογή: όλων)",
  "about.admin.list": "Δες τα πακέτα και τους τροχούς του διακομιστή",
  "about.admin.use": "Διάλεξε το πακέτο ή τον τροχό για τα νέα παιχνίδια",
  "about.admin.use.puzzles": "Το πακέτο που θα χρησιμοποιείται",
  "about.admin.use.wheel": "Ο τροχός που θα χρησιμοποιείται",
  "about.admin.export": "Πάρε ένα πακέτο ή έναν τροχό ως αρχείο",
  "about.admin.export.puzzles": "Το πακέτο για εξαγωγή",
  "about.admin.export.wheel": "Ο τροχός για εξαγωγή",
  "about.admin.remove": "Αφαίρεσε ένα πακέτο ή έναν τροχό από τον διακομιστή",
  "about.admin.remove.puzzles": "Το πακέτο για αφαίρεση",
  "about.admin.remove.wheel": "Ο τροχός για αφαίρεση",
  "about.admin.settings": "Δες ή άλλαξε τις ρυθμίσεις του διακομιστή",
  "about.admin.settings.turn_seconds":
    "Χρόνος για κάθε κίνηση: 10 έως 86400, ή 0 για παιχνίδι χωρίς χρονόμετρο",
  "about.admin.settings.timezone": "Ζώνη ώρας για τον ημερήσιο γρίφο",
  "about.admin.settings.style": "Δείξε τον πίνακα ως κείμενο ή ως εικόνα",
  "about.admin.settings.theme": "Τα χρώματα της εικόνας",
  "about.admin.settings.animate":
    "Δείξε κάθε γύρισμα ως σύντομη κινούμενη εικόνα δίπλα στον πίνακα",
  "about.admin.settings.language": "Η γλώσσα των δημόσιων μηνυμάτων και των ενσωματωμένων γρίφων",
  "style.text": "κείμενο",
  "style.picture": "εικόνα",
  "theme.night": "νύχτα",
  "theme.day": "μέρα",
  "admin.attachFile": "Επισύναψε αρχείο ως `puzzles`, ως `wheel` ή και τα δύο.",
  "admin.nameToUse":
    "Όρισε ποιο `puzzles` ή `wheel` θα χρησιμοποιείται. Το `/wof-admin list` τα δείχνει όλα.",
  "admin.nameToRemove":
    "Όρισε ποιο `puzzles` ή `wheel` θα αφαιρεθεί. Το `/wof-admin list` τα δείχνει όλα.",
  "admin.managersOnly": "Χρειάζεται το δικαίωμα **Διαχείριση διακομιστή**. Δεν άλλαξε τίποτα.",
  "library.loaded": "Φορτώθηκε!",
  "library.loadedHidden.puzzles":
    "Το πακέτο **{name}** είναι κρυφό: μόνο μέλη με το δικαίωμα **Διαχείριση διακομιστή** το βλέπουν ή ξεκινούν παιχνίδι με αυτό.",
  "library.loadedHidden.wheel":
    "Ο τροχός **{name}** είναι κρυφός: μόνο μέλη με το δικαίωμα **Διαχείριση διακομιστή** τον βλέπουν ή ξεκινούν παιχνίδι με αυτόν.",
  "library.done": "Έγινε.",
  "library.removed": "Αφαιρέθηκε. Τα παιχνίδια σε εξέλιξη συνεχίζονται.",
  "library.defaultPack": "Τα νέα παιχνίδια χρησιμοποιούν το πακέτο **{name}**.",
  "library.defaultWheel":
    "Το Κλασικό παίζεται με τον τροχό **{name}**. Για άλλο είδος παιχνιδιού, όρισέ τον στο `/wof start`.",
  "library.ownWheels": "Κάθε είδος παιχνιδιού έχει τον δικό του τροχό.",
  "library.added":
    "Προστέθηκε η φράση **{phrase}**, με στοιχείο **{category}**. Το πακέτο **{name}** έχει {count, plural, one {# γρίφο} other {# γρίφους}}.",
  "library.howToPlay": "Για να το παίξεις, όρισέ το ως `puzzles` στο `/wof start`.",
  "library.dropped":
    "Βγήκε η φράση **{phrase}**. Το πακέτο **{name}** έχει πια {count, plural, one {# γρίφο} other {# γρίφους}}. Τα παιχνίδια σε εξέλιξη συνεχίζονται.",
  "library.blocked":
    "Αποκλείεται σε αυτόν τον διακομιστή, από τον επόμενο ημερήσιο γρίφο και μετά. Επανέρχεται με `/wof-admin add` στο ίδιο πακέτο.",
  "library.packs": "ΠΑΚΕΤΑ ΓΡΙΦΩΝ",
  "library.wheels": "ΤΡΟΧΟΙ",
  "library.puzzleCount": "{count, plural, one {# γρίφος} other {# γρίφοι}}",
  "library.wedgeCount": "{count, plural, one {# τομέας} other {# τομείς}}",
  "library.blockedCount": "{count, plural, one {# αποκλεισμένος} other {# αποκλεισμένοι}}",
  "library.tagBundled": "ενσωματωμένο",
  "library.tagHidden": "κρυφό",
  "library.tagDefault": "προεπιλογή",
  "library.usage":
    "Πακέτα και τροχοί του διακομιστή: {count, number} από {most, number}. Χώρος: {used} από {megabytes, number} MB.",
  "library.unknown":
    "{kind, select, wheel {Ο διακομιστής δεν έχει τροχό με όνομα **{name}**.} other {Ο διακομιστής δεν έχει πακέτο με όνομα **{name}**.}} Διάλεξε μία από τις προτάσεις καθώς γράφεις.",
  "library.gone":
    "{kind, select, wheel {Ο τροχός εκείνου του παιχνιδιού έχει αφαιρεθεί ή αντικατασταθεί.} other {Το πακέτο εκείνου του παιχνιδιού έχει αφαιρεθεί ή αντικατασταθεί.}} Ξεκίνα από την αρχή με `/wof start`.",
  "library.bundledName":
    "{kind, select, wheel {Ο τροχός **{name}** είναι ενσωματωμένος και δεν αντικαθίσταται.} other {Το πακέτο **{name}** είναι ενσωματωμένο και δεν αντικαθίσταται.}} Για να φορτώσεις το αρχείο σου, δώσε άλλο `name`.",
  "library.bundledRemoval":
    "{kind, select, wheel {Ο τροχός **{name}** είναι ενσωματωμένος και δεν αφαιρείται.} other {Το πακέτο **{name}** είναι ενσωματωμένο και δεν αφαιρείται.}} Διάλεξε άλλη προεπιλογή με `/wof-admin use`.",
  "library.nameInUse":
    "{kind, select, wheel {Υπάρχει ήδη τροχός με όνομα **{name}**, οπότε δεν άλλαξε τίποτα.} other {Υπάρχει ήδη πακέτο με όνομα **{name}**, οπότε δεν άλλαξε τίποτα.}} Όρισε το `replace` για αντικατάσταση ή δώσε άλλο `name`.",
  "library.tooManyItems":
    "Ένας διακομιστής χωράει έως {most, number} πακέτα και τροχούς. Δεν άλλαξε τίποτα. Κάνε χώρο με `/wof-admin remove`.",
  "library.tooManyBytes":
    "Ένας διακομιστής χωράει έως {megabytes, number} MB σε πακέτα και τροχούς. Δεν άλλαξε τίποτα. Κάνε χώρο με `/wof-admin remove`.",
  "library.tooManyBytesHeld":
    "Ένας διακομιστής χωράει έως {megabytes, number} MB σε πακέτα και τροχούς. Ένα πακέτο που αντικαταστάθηκε ή αφαιρέθηκε μετράει ώσπου να τελειώσει το τελευταίο του παιχνίδι. Δεν άλλαξε τίποτα. Κάνε χώρο με `/wof-admin remove`.",
  "library.hiddenDefault.puzzles":
    "Το πακέτο **{name}** είναι κρυφό και δεν μπορεί να γίνει προεπιλογή. Όρισέ το στο `/wof start` ή φόρτωσέ το ξανά με `replace` και `hidden:False`.",
  "library.hiddenDefault.wheel":
    "Ο τροχός **{name}** είναι κρυφός, οπότε δεν μπορεί να γίνει προεπιλογή. Όρισέ τον στο `/wof start` ή φόρτωσέ τον ξανά με `replace` και `hidden:False`.",
  "library.bundledAddition":
    "Το πακέτο **{name}** είναι ενσωματωμένο και δέχεται πίσω μόνο γρίφους που βγήκαν από αυτό. Παράλειψε το `puzzles` για να μπει ο δικός σου στο `custom`.",
  "library.repeat": "Το πακέτο **{name}** έχει ήδη τη φράση **{phrase}**.",
  "library.packFull":
    "Το πακέτο **{name}** έφτασε το όριο των {most, number} γρίφων. Πρόσθεσε τον γρίφο σε άλλο.",
  "library.noSuchPhrase":
    "Το πακέτο **{name}** δεν έχει τη φράση **{phrase}**. Όρισε πρώτα το `puzzles` και μετά διάλεξε μία από τις προτάσεις.",
  "library.lastPuzzle":
    "Αυτός είναι ο τελευταίος γρίφος στο πακέτο **{name}**, και ένα πακέτο δεν μπορεί να μείνει άδειο. Δεν άλλαξε τίποτα.",
  "settings.saved": "Αποθηκεύτηκε.",
  "settings.clockNote": "Στα παιχνίδια σε εξέλιξη, ο χρόνος ισχύει από την επόμενη κίνηση.",
  "settings.zoneNote": "Η ζώνη ώρας ισχύει από τον επόμενο ημερήσιο γρίφο.",
  "settings.languageNote": "Ο ημερήσιος γρίφος αλλάζει γλώσσα από την επόμενη μέρα.",
  "settings.noClock": "χωρίς χρονόμετρο",
  "settings.autoLanguage": "όπως η γλώσσα του διακομιστή στο Discord",
  "settings.badTurnSeconds":
    "Το `turn_seconds` πρέπει να είναι από {shortest} έως {longest}, ή 0 για παιχνίδι χωρίς χρονόμετρο. Δεν άλλαξε τίποτα.",
  "settings.unknownZone":
    "Δεν ξέρω τη ζώνη ώρας **{name}**. Διάλεξε μία από τις προτάσεις, π.χ. `Europe/Paris`.",
  "preview.question": "**Φαίνεται σωστό;** Τίποτα δεν αποθηκεύεται μέχρι να το πεις.",
  "preview.chooseAnother":
    "**Το αρχείο δεν διαβάζεται έτσι.** Διάλεξε κάτι άλλο παρακάτω. Δεν έχει αποθηκευτεί τίποτα ακόμα.",
  "preview.unknownWedge":
    "Δεν ξέρω τον τομέα **{text}**. Πες μου παρακάτω τι είναι ή παράλειψέ τον.",
  "preview.changed": "Κάτι άλλαξε μετά από εκείνη την προεπισκόπηση. Ρίξε άλλη μια ματιά.",
  "preview.replaces": "Η αποθήκευση θα αντικαταστήσει το **{name}**.",
  "preview.nothingToReplace":
    "Δεν υπάρχει κάτι με όνομα **{name}** για αντικατάσταση, οπότε θα προστεθεί ως νέο.",
  "preview.hidden": "Το **{name}** θα είναι κρυφό.",
  "preview.save": "Αποθήκευση",
  "preview.saveOnly": "Αποθήκευση, όχι ως προεπιλογή",
  "preview.cancel": "Ακύρωση",
  "preview.cancelled": "Ακυρώθηκε. Δεν αποθηκεύτηκε τίποτα.",
  "preview.expired":
    "Αυτή η προεπισκόπηση έληξε ή χρησιμοποιήθηκε ήδη. Το `/wof-admin list` δείχνει τι έχει αποθηκευτεί και με το `/wof-admin load` ξεκινάς από την αρχή.",
  "preview.notYours":
    "Μόνο όποιος ανέβασε το αρχείο μπορεί να χρησιμοποιήσει την προεπισκόπησή του.",
  "select.reading.puzzles": "Διάβασε τους γρίφους αλλιώς…",
  "select.reading.wheel": "Διάβασε τον τροχό αλλιώς…",
  "select.language": "Άλλαξε τη γλώσσα των γρίφων…",
  "select.wedge": "Τι είναι το «{text}»;",
  "select.leaveOut": "Παράλειψη",
  "select.wedgesAgain": "Ρώτα με ξανά για τους άγνωστους τομείς",

  "download.status": "Η λήψη απέτυχε (HTTP {status}). Επισύναψε ξανά το αρχείο.",
  "download.elsewhere":
    "Η διεύθυνσή του δεν οδηγεί στους διακομιστές αρχείων του Discord. Επισύναψε ξανά το αρχείο.",
  "download.failed": "Η λήψη απέτυχε. Δοκίμασε ξανά σε λίγο.",
  "download.timedOut": "Έληξε ο χρόνος της λήψης. Δοκίμασε ξανά σε λίγο.",
  "download.tooLarge":
    "Το αρχείο ξεπερνά το όριο των {limit, number} MB. Χώρισέ το σε μικρότερα αρχεία.",
  "files.busy":
    "Ο διακομιστής έχει ήδη {limit, number} τέτοιες εργασίες σε εξέλιξη, όσες είναι το όριο. Δοκίμασε ξανά όταν τελειώσουν.",
  "files.restarting": "Κάνω επανεκκίνηση, οπότε αυτό δεν έγινε. Στείλε το ξανά σε λίγο.",
  "files.unchanged": "Δεν άλλαξε τίποτα. Δοκίμασε ξανά μόλις διορθωθεί.",
  "files.exported": "Ορίστε {kind, select, wheel {ο τροχός} other {το πακέτο}} **{name}**.",
  "files.exportedPart": "Ορίστε το πακέτο **{name}**, μέρος {part, number} από {parts, number}.",
};
