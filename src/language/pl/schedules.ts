import type { schedules as english } from "../en/schedules.ts";
import type { Translation } from "../message.ts";

export const schedules: Translation<typeof english> = {
  "about.admin.schedule": "Posty i gry o stałych porach",
  "about.admin.schedule.add": "Zaplanuj codzienny post lub grę",
  "about.admin.schedule.what": "Codzienny post albo gra",
  "about.admin.schedule.time": "Np. 19:30, w strefie czasowej serwera",
  "about.admin.schedule.days": "Np. pt albo pon,śr (domyślnie: codziennie)",
  "about.admin.schedule.channel": "Gdzie (domyślnie: ten kanał)",
  "about.admin.schedule.role": "Rola oznaczana za każdym razem",
  "about.admin.schedule.mode": "Która gra (domyślnie: Tłum)",
  "about.admin.schedule.list": "Pokaż harmonogramy tego serwera",
  "about.admin.schedule.remove": "Usuń harmonogram",
  "select.schedule.daily": "Codzienny post",
  "select.schedule.game": "Gra",
  "select.schedule.remove": "Który mam usunąć?",
  "schedule.everyDay": "codziennie",
  "schedule.next": "Następny raz: {when}",
  "schedule.zone": "Strefa czasowa serwera to {zone}. Zmienisz ją przez `/wof-admin setup`.",
  "schedule.resume": "Wznów {number}",
  "schedule.removed": "Usunięto: {schedule}",
  "schedule.none": "Nic jeszcze nie zaplanowano. Spróbuj `/wof-admin setup`.",
  "schedule.gone": "Ten harmonogram został już usunięty.",
  "schedule.tooMany":
    "Serwer może mieć {most, number} harmonogramów. Zrób miejsce przez `/wof-admin schedule remove`.",
  "schedule.badTime": "Nie rozumiem godziny **{typed}**. Spróbuj `19:30` albo `7:30pm`.",
  "schedule.badDays": "Nie rozumiem dni **{typed}**. Spróbuj `fri`, `mon,wed` albo `mon-fri`.",
  "schedule.gamesOnly":
    "`mode` i `puzzles` dotyczą tylko gier. Zestaw dla hasła dnia wybierzesz przez `/wof-admin settings daily_puzzles:`.",
  "schedule.notEveryone":
    "Nie oznaczam całego serwera. Wybierz rolę dla chętnych, np. nową rolę Gracze.",
  "schedule.cannotPing":
    "Tej roli nie można oznaczać. Zezwól na to wszystkim w **Ustawienia serwera > Role** albo wybierz taką, która na to pozwala, np. nową rolę Gracze.",
  "schedule.noChannel": "Nie widzę tego kanału. Wybierz inny.",
  "schedule.cannotPost":
    "Aby pisać na {channel}, potrzebuję tam uprawnień: {permissions}. Przyznaj je albo wybierz inny kanał.",
  "schedule.paused.channelGone":
    "Wstrzymano: kanał został usunięty. Usuń harmonogram i dodaj go na innym.",
  "schedule.paused.noPermission":
    "Wstrzymano: nie wolno mi tam pisać. Sprawdź moje uprawnienia na tym kanale i wznów.",
  "schedule.paused.noPlayers": "Wstrzymano: 14 razy z rzędu nikt nie zagrał.",
  "schedule.paused.cannotStart":
    "Wstrzymano: gra nie ruszyła z tym zestawem lub kołem. Wznów, aby zobaczyć powód.",
  "button.countMeIn": "Wchodzę w to",
  "button.countMeOut": "Jednak nie",
  "signUp.heading": "🎉 Czas na grę! {mode}: start <t:{at}:R>",
  "signUp.count":
    "Zapisz się, a dam ci znać na starcie.{count, plural, =0 {} other { Zapisanych: **#**}}",
  "signUp.in": "Jesteś na liście! Dam ci znać na starcie.",
  "signUp.out": "Dobrze, tym razem cię nie zawołam.",
  "signUp.closed":
    "Zapisy na tę grę się skończyły. Własną zaczniesz w każdej chwili przez `/wof play`.",
  "signUp.full": "Lista jest pełna, więc cię nie zawołam. Ale i tak wpadnij!",
  "signUp.started": "🎉 Gra ({when}) ruszyła. Póki trwa, pokaże ją `/wof board`.",
  "signUp.calledOff": "Niestety, gra ({when}) jest odwołana. Zacznij własną przez `/wof play`!",
  "lobby.joinCountdown": "Naciśnij **Dołącz**, żeby zagrać! Gra zacznie się <t:{at}:R>.",
  "lobby.nobodyJoined": "Nikt nie dołączył, więc tym razem nie gramy.",
};
