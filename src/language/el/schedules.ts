import type { schedules as english } from "../en/schedules.ts";
import type { Translation } from "../message.ts";

export const schedules: Translation<typeof english> = {
  "about.admin.schedule": "Αναρτήσεις και παιχνίδια σε σταθερές ώρες",
  "about.admin.schedule.add": "Προγραμμάτισε ημερήσια ανάρτηση ή παιχνίδι",
  "about.admin.schedule.what": "Ημερήσια ανάρτηση ή παιχνίδι",
  "about.admin.schedule.time": "Π.χ. 19:30, στη ζώνη ώρας του διακομιστή",
  "about.admin.schedule.days": "Π.χ. παρ ή δευ,τετ (προεπιλογή: κάθε μέρα)",
  "about.admin.schedule.channel": "Πού (προεπιλογή: αυτό το κανάλι)",
  "about.admin.schedule.role": "Ρόλος που ειδοποιείται κάθε φορά",
  "about.admin.schedule.mode": "Ποιο παιχνίδι (προεπιλογή: Πλήθος)",
  "about.admin.schedule.list": "Δες τα προγράμματα του διακομιστή",
  "about.admin.schedule.remove": "Αφαίρεσε ένα πρόγραμμα",
  "select.schedule.daily": "Ημερήσια ανάρτηση",
  "select.schedule.game": "Παιχνίδι",
  "select.schedule.remove": "Ποιο να αφαιρέσω;",
  "schedule.everyDay": "κάθε μέρα",
  "schedule.next": "Επόμενη φορά: {when}",
  "schedule.zone": "Η ζώνη ώρας του διακομιστή είναι {zone}. Άλλαξέ τη με `/wof-admin setup`.",
  "schedule.resume": "Συνέχιση του {number}",
  "schedule.removed": "Αφαιρέθηκε: {schedule}",
  "schedule.none": "Δεν υπάρχει ακόμα πρόγραμμα. Δοκίμασε `/wof-admin setup`.",
  "schedule.gone": "Αυτό το πρόγραμμα έχει ήδη αφαιρεθεί.",
  "schedule.tooMany":
    "Ένας διακομιστής έχει έως {most, number} προγράμματα. Κάνε χώρο με `/wof-admin schedule remove`.",
  "schedule.badTime": "Δεν καταλαβαίνω το **{typed}** ως ώρα. Δοκίμασε `19:30` ή `7:30pm`.",
  "schedule.badDays":
    "Δεν καταλαβαίνω το **{typed}** ως μέρες. Δοκίμασε `fri`, `mon,wed` ή `mon-fri`.",
  "schedule.gamesOnly":
    "Τα `mode` και `puzzles` είναι μόνο για παιχνίδι. Το πακέτο του γρίφου της ημέρας ορίζεται με `/wof-admin settings daily_puzzles:`.",
  "schedule.notEveryone":
    "Δεν ειδοποιώ όλο τον διακομιστή. Διάλεξε ρόλο που τα μέλη παίρνουν αν θέλουν, π.χ. έναν νέο ρόλο «Παίκτες».",
  "schedule.cannotPing":
    "Αυτός ο ρόλος δεν δέχεται αναφορές. Επίτρεψέ τες σε όλους στις **Ρυθμίσεις διακομιστή > Ρόλοι** ή διάλεξε άλλον που τις δέχεται, π.χ. έναν νέο ρόλο «Παίκτες».",
  "schedule.noChannel": "Δεν βρίσκω αυτό το κανάλι. Διάλεξε άλλο.",
  "schedule.cannotPost":
    "Για να γράφω στο {channel} χρειάζομαι εκεί: {permissions}. Δώσε την άδεια ή διάλεξε άλλο κανάλι.",
  "schedule.paused.channelGone":
    "Σε παύση: το κανάλι του διαγράφηκε. Αφαίρεσέ το και πρόσθεσέ το σε άλλο.",
  "schedule.paused.noPermission":
    "Σε παύση: δεν είχα άδεια να γράψω εκεί. Έλεγξε τα δικαιώματά μου στο κανάλι και συνέχισέ το.",
  "schedule.paused.noPlayers": "Σε παύση: δεν έπαιξε κανείς 14 φορές στη σειρά.",
  "schedule.paused.cannotStart":
    "Σε παύση: το παιχνίδι δεν ξεκίνησε με αυτό το πακέτο ή τον τροχό. Συνέχισέ το για να δεις γιατί.",
  "button.countMeIn": "Είμαι μέσα",
  "button.countMeOut": "Τελικά όχι",
  "signUp.heading": "🎉 Ώρα για παιχνίδι! {mode}: έναρξη <t:{at}:R>",
  "signUp.count":
    "Δήλωσε συμμετοχή και θα σε ειδοποιήσω στην έναρξη.{count, plural, =0 {} other { Συμμετοχές ως τώρα: **#**}}",
  "signUp.in": "Είσαι μέσα! Θα σε ειδοποιήσω στην έναρξη.",
  "signUp.out": "Εντάξει, δεν θα σε ειδοποιήσω αυτή τη φορά.",
  "signUp.closed":
    "Οι δηλώσεις για αυτό το παιχνίδι έκλεισαν. Ξεκίνα άλλο όποτε θέλεις με `/wof play`.",
  "signUp.full": "Η λίστα γέμισε και δεν μπορώ να σε ειδοποιήσω. Έλα όμως!",
  "signUp.started": "🎉 Το παιχνίδι ({when}) ξεκίνησε. Όσο διαρκεί, το δείχνει το `/wof board`.",
  "signUp.calledOff": "Δυστυχώς το παιχνίδι ({when}) ακυρώθηκε. Ξεκίνα δικό σου με `/wof play`!",
  "lobby.joinCountdown": "Πάτα **Συμμετοχή** για να παίξεις! Το παιχνίδι ξεκινά <t:{at}:R>.",
  "lobby.nobodyJoined": "Δεν μπήκε κανείς, οπότε δεν θα γίνει παιχνίδι αυτή τη φορά.",
};
