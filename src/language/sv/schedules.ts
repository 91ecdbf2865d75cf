import type { schedules as english } from "../en/schedules.ts";
import type { Translation } from "../message.ts";

export const schedules: Translation<typeof english> = {
  "about.admin.schedule": "Inlägg och spel på fasta tider",
  "about.admin.schedule.add": "Schemalägg dagens inlägg eller ett spel",
  "about.admin.schedule.what": "Dagens inlägg eller ett spel",
  "about.admin.schedule.time": "Till exempel 19:30, i serverns tidszon",
  "about.admin.schedule.days": "Till exempel fre eller mån,ons (standard: varje dag)",
  "about.admin.schedule.channel": "Var (standard: den här kanalen)",
  "about.admin.schedule.role": "En roll att pinga varje gång",
  "about.admin.schedule.mode": "Vilket spel (standard: Publik)",
  "about.admin.schedule.list": "Visa serverns scheman",
  "about.admin.schedule.remove": "Ta bort ett schema",
  "select.schedule.daily": "Dagens inlägg",
  "select.schedule.game": "Spel",
  "select.schedule.remove": "Vilket ska jag ta bort?",
  "schedule.everyDay": "varje dag",
  "schedule.next": "Nästa gång: {when}",
  "schedule.zone": "Serverns tidszon är {zone}. Ändra den med `/wof-admin setup`.",
  "schedule.resume": "Återuppta {number}",
  "schedule.removed": "Borttaget: {schedule}",
  "schedule.none": "Inget är schemalagt än. Prova `/wof-admin setup`.",
  "schedule.gone": "Det schemat är redan borttaget.",
  "schedule.tooMany":
    "En server kan ha {most, number} scheman. Gör plats med `/wof-admin schedule remove`.",
  "schedule.badTime": "Jag kan inte läsa **{typed}** som en tid. Prova `19:30` eller `7:30pm`.",
  "schedule.badDays":
    "Jag kan inte läsa **{typed}** som dagar. Prova `fri`, `mon,wed` eller `mon-fri`.",
  "schedule.gamesOnly":
    "`mode` och `puzzles` gäller bara spel. Välj paket för dagens gåta med `/wof-admin settings daily_puzzles:`.",
  "schedule.notEveryone":
    "Jag pingar inte hela servern. Välj en frivillig roll, till exempel en ny roll som heter Spelare.",
  "schedule.cannotPing":
    "Den rollen går inte att pinga. Låt alla nämna den i **Serverinställningar > Roller**, eller välj en som tillåter det, till exempel en ny roll som heter Spelare.",
  "schedule.noChannel": "Jag hittar inte den kanalen. Välj en annan.",
  "schedule.cannotPost":
    "För att skriva i {channel} behöver jag {permissions} där. Tillåt det eller välj en annan kanal.",
  "schedule.paused.channelGone":
    "Pausat: kanalen har tagits bort. Ta bort schemat och lägg till det i en annan.",
  "schedule.paused.noPermission":
    "Pausat: jag fick inte skriva där. Kolla mina behörigheter i kanalen och återuppta sedan.",
  "schedule.paused.noPlayers": "Pausat: ingen spelade, 14 gånger i rad.",
  "schedule.paused.cannotStart":
    "Pausat: spelet kunde inte starta med sitt paket eller hjul. Återuppta det för att se varför.",
  "button.countMeIn": "Jag är med",
  "button.countMeOut": "Jag hoppar över",
  "signUp.heading": "🎉 Dags att spela! {mode} börjar <t:{at}:R>",
  "signUp.count":
    "Anmäl dig, så pingar jag när det börjar.{count, plural, =0 {} other { Anmälda hittills: **#**}}",
  "signUp.in": "Du är med! Jag pingar när det börjar.",
  "signUp.out": "Okej, jag pingar dig inte den här gången.",
  "signUp.closed": "Anmälan till det spelet är stängd. Starta ett när du vill med `/wof play`.",
  "signUp.full": "Listan är full, så jag kan inte pinga dig. Kom gärna ändå!",
  "signUp.started": "🎉 Spelet {when} har börjat. Så länge det pågår visas det med `/wof board`.",
  "signUp.calledOff": "Tyvärr är spelet {when} inställt. Starta ett eget med `/wof play`!",
  "lobby.joinCountdown": "Tryck på **Gå med** för att spela! Spelet börjar <t:{at}:R>.",
  "lobby.nobodyJoined": "Ingen gick med, så det blir inget spel den här gången.",
};
