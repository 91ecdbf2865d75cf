import type { schedules as english } from "../en/schedules.ts";
import type { Translation } from "../message.ts";

export const schedules: Translation<typeof english> = {
  "about.admin.schedule": "Post e partite a orari fissi",
  "about.admin.schedule.add": "Programma il post del giorno o una partita",
  "about.admin.schedule.what": "Post del giorno o partita",
  "about.admin.schedule.time": "Ad esempio 19:30, nel fuso orario del server",
  "about.admin.schedule.days": "Ad esempio ven o lun,mer (predefinito: ogni giorno)",
  "about.admin.schedule.channel": "Dove (predefinito: questo canale)",
  "about.admin.schedule.role": "Un ruolo da menzionare ogni volta",
  "about.admin.schedule.mode": "Quale gioco (predefinito: Folla)",
  "about.admin.schedule.list": "Mostra gli appuntamenti del server",
  "about.admin.schedule.remove": "Rimuovi un appuntamento",
  "select.schedule.daily": "Post del giorno",
  "select.schedule.game": "Partita",
  "select.schedule.remove": "Quale rimuovo?",
  "schedule.everyDay": "ogni giorno",
  "schedule.next": "Prossima volta: {when}",
  "schedule.zone": "Il fuso orario del server è {zone}. Cambialo con `/wof-admin setup`.",
  "schedule.resume": "Riprendi il {number}",
  "schedule.removed": "Rimosso: {schedule}",
  "schedule.none": "Non c’è ancora nulla in programma. Prova `/wof-admin setup`.",
  "schedule.gone": "Quell’appuntamento è già stato rimosso.",
  "schedule.tooMany":
    "Un server può avere {most, number} appuntamenti. Fai spazio con `/wof-admin schedule remove`.",
  "schedule.badTime": "Non riconosco **{typed}** come orario. Prova `19:30` o `7:30pm`.",
  "schedule.badDays": "Non riconosco **{typed}** come giorni. Prova `fri`, `mon,wed` o `mon-fri`.",
  "schedule.gamesOnly":
    "`mode` e `puzzles` valgono solo per le partite. Scegli il pacchetto della sfida del giorno con `/wof-admin settings daily_puzzles:`.",
  "schedule.notEveryone":
    "Non menziono tutto il server. Scegli un ruolo facoltativo, ad esempio un nuovo ruolo Giocatori.",
  "schedule.cannotPing":
    "Quel ruolo non si può menzionare. Consentilo a tutti in **Impostazioni del server > Ruoli**, o scegline uno che lo permette, ad esempio un nuovo ruolo Giocatori.",
  "schedule.noChannel": "Non trovo quel canale. Scegline un altro.",
  "schedule.cannotPost":
    "Per scrivere in {channel} mi serve {permissions}. Concedilo o scegli un altro canale.",
  "schedule.paused.channelGone":
    "In pausa: il suo canale è stato eliminato. Rimuovilo e aggiungilo in un altro.",
  "schedule.paused.noPermission":
    "In pausa: non ho potuto scrivere lì. Controlla i miei permessi in quel canale, poi riprendilo.",
  "schedule.paused.noPlayers": "In pausa: nessuno ha giocato per 14 volte di fila.",
  "schedule.paused.cannotStart":
    "In pausa: la partita non è partita con quel pacchetto o quella ruota. Riprendila per vedere perché.",
  "button.countMeIn": "Ci sono",
  "button.countMeOut": "Non ci sono più",
  "signUp.heading": "🎉 Si gioca! {mode} inizia <t:{at}:R>",
  "signUp.count":
    "Iscriviti e ti avviso quando inizia.{count, plural, =0 {} other { Iscritti finora: **#**}}",
  "signUp.in": "Ci sei! Ti avviso quando inizia.",
  "signUp.out": "Va bene, stavolta non ti avviso.",
  "signUp.closed":
    "Le iscrizioni a quella partita sono chiuse. Iniziane una quando vuoi con `/wof play`.",
  "signUp.full": "La lista è piena e non potrò avvisarti. Vieni lo stesso!",
  "signUp.started": "🎉 La partita ({when}) è iniziata. Finché dura, la vedi con `/wof board`.",
  "signUp.calledOff": "Purtroppo la partita ({when}) è annullata. Iniziane una tu con `/wof play`!",
  "lobby.joinCountdown": "Premi **Entra** per giocare! La partita inizia <t:{at}:R>.",
  "lobby.nobodyJoined": "Non è entrato nessuno, quindi stavolta non si gioca.",
};
