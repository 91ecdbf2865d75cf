import type { serverSetup as english } from "../en/server-setup.ts";
import type { Translation } from "../message.ts";

export const serverSetup: Translation<typeof english> = {
  "about.admin.settings.pings": "Ειδοποίηση σε κάθε σειρά ή μόνο όταν κάποιος αργεί",
  "select.pings.turn": "σε κάθε σειρά",
  "select.pings.slow": "μετά από 20 δευτερόλεπτα",
  "about.admin.settings.daily_puzzles":
    "Το πακέτο για τον γρίφο της ημέρας, ή auto για το ενσωματωμένο",
  "about.admin.settings.champion_role":
    "Ρόλος για τον πρωταθλητή της εβδομάδας (@everyone: κανένας)",
  "about.admin.settings.host_role":
    "Ο ρόλος που παρουσιάζει παιχνίδια και ελέγχει προτάσεις (@everyone: κανένας)",
  "settings.none": "κανένας",
  "settings.dailyPackNote": "Το πακέτο ισχύει από τον επόμενο γρίφο της ημέρας.",
  "settings.roleNote": "Για να αφαιρέσεις έναν ρόλο, διάλεξε `@everyone`.",
  "championRole.gone":
    "Ο ρόλος του πρωταθλητή διαγράφηκε. Διάλεξε άλλον, π.χ. έναν νέο ρόλο «Πρωταθλητής».",
  "championRole.managed":
    "Αυτόν τον ρόλο τον διαχειρίζεται το Discord και δεν μπορώ να τον δώσω. Διάλεξε άλλον, π.χ. έναν νέο ρόλο «Πρωταθλητής».",
  "championRole.moderates":
    "Αυτός ο ρόλος έχει δικαιώματα συντονιστή και δεν μπορεί να γίνει έπαθλο. Διάλεξε έναν χωρίς, π.χ. έναν νέο ρόλο «Πρωταθλητής».",
  "championRole.aboveYou":
    "Μπορείς να διαλέξεις μόνο ρόλο χαμηλότερο από τον υψηλότερό σου, π.χ. έναν νέο ρόλο «Πρωταθλητής».",
  "championRole.aboveBot":
    "Δίνω μόνο ρόλους χαμηλότερους από τον δικό μου. Στις **Ρυθμίσεις διακομιστή > Ρόλοι**, σύρε τον δικό μου πάνω από του πρωταθλητή.",
  "championRole.needsPermission":
    "Χρειάζομαι το δικαίωμα **Διαχείριση ρόλων** για να δίνω τον ρόλο του πρωταθλητή. Δώσε το από εδώ: {link}",
};
