import type { schedules as english } from "../en/schedules.ts";
import type { Translation } from "../message.ts";

export const schedules: Translation<typeof english> = {
  "about.admin.schedule": "Berichten en spellen op vaste tijden",
  "about.admin.schedule.add": "Plan het dagbericht of een spel",
  "about.admin.schedule.what": "Het dagbericht of een spel",
  "about.admin.schedule.time": "Bijvoorbeeld 19:30, in de tijdzone van de server",
  "about.admin.schedule.days": "Bijvoorbeeld vr of ma,wo (standaard: elke dag)",
  "about.admin.schedule.channel": "Waar (standaard: dit kanaal)",
  "about.admin.schedule.role": "Een rol om elke keer te pingen",
  "about.admin.schedule.mode": "Welk spel (standaard: Publiek)",
  "about.admin.schedule.list": "Toon de planningen van deze server",
  "about.admin.schedule.remove": "Verwijder een planning",
  "select.schedule.daily": "Dagbericht",
  "select.schedule.game": "Spel",
  "select.schedule.remove": "Welke zal ik verwijderen?",
  "schedule.everyDay": "elke dag",
  "schedule.next": "Volgende keer: {when}",
  "schedule.zone": "De tijdzone van de server is {zone}. Wijzig die met `/wof-admin setup`.",
  "schedule.resume": "Hervat {number}",
  "schedule.removed": "Verwijderd: {schedule}",
  "schedule.none": "Er is nog niets gepland. Probeer `/wof-admin setup`.",
  "schedule.gone": "Die planning is al verwijderd.",
  "schedule.tooMany":
    "Een server kan {most, number} planningen hebben. Maak ruimte met `/wof-admin schedule remove`.",
  "schedule.badTime": "Ik kan **{typed}** niet als tijd lezen. Probeer `19:30` of `7:30pm`.",
  "schedule.badDays":
    "Ik kan **{typed}** niet als dagen lezen. Probeer `fri`, `mon,wed` of `mon-fri`.",
  "schedule.gamesOnly":
    "`mode` en `puzzles` zijn alleen voor een spel. Kies het pakket van de dagpuzzel met `/wof-admin settings daily_puzzles:`.",
  "schedule.notEveryone":
    "Ik ping niet de hele server. Kies een rol waar leden zelf voor kiezen, zoals een nieuwe rol Spelers.",
  "schedule.cannotPing":
    "Die rol kan niet gepingd worden. Sta dat voor iedereen toe in **Serverinstellingen > Rollen**, of kies er een waarbij het mag, zoals een nieuwe rol Spelers.",
  "schedule.noChannel": "Ik kan dat kanaal niet vinden. Kies een ander.",
  "schedule.cannotPost":
    "Om in {channel} te posten heb ik daar {permissions} nodig. Sta dat toe of kies een ander kanaal.",
  "schedule.paused.channelGone":
    "Gepauzeerd: het kanaal is verwijderd. Verwijder de planning en maak haar elders opnieuw.",
  "schedule.paused.noPermission":
    "Gepauzeerd: ik mocht daar niet posten. Controleer mijn rechten in dat kanaal en hervat daarna.",
  "schedule.paused.noPlayers": "Gepauzeerd: 14 keer op rij speelde er niemand.",
  "schedule.paused.cannotStart":
    "Gepauzeerd: het spel kon niet starten met dit pakket of rad. Hervat het om te zien waarom.",
  "button.countMeIn": "Ik doe mee",
  "button.countMeOut": "Toch maar niet",
  "signUp.heading": "🎉 Speeltijd! {mode} begint <t:{at}:R>",
  "signUp.count":
    "Meld je aan, dan ping ik je bij de start.{count, plural, =0 {} other { Al aangemeld: **#**}}",
  "signUp.in": "Je doet mee! Ik ping je bij de start.",
  "signUp.out": "Oké, ik ping je deze keer niet.",
  "signUp.closed": "Aanmelden voor dat spel kan niet meer. Met `/wof play` start je er altijd een.",
  "signUp.full": "De lijst is vol, dus ik kan je niet pingen. Kom gerust toch langs!",
  "signUp.started":
    "🎉 Het spel van {when} is begonnen. Zolang het duurt, zie je het met `/wof board`.",
  "signUp.calledOff":
    "Helaas, het spel van {when} gaat niet door. Start er zelf een met `/wof play`!",
  "lobby.joinCountdown": "Druk op **Meedoen** om mee te spelen! Het spel begint <t:{at}:R>.",
  "lobby.nobodyJoined": "Niemand deed mee, dus deze keer is er geen spel.",
};
