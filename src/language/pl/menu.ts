import type { menu as english } from "../en/menu.ts";
import type { Translation } from "../message.ts";

export const menu: Translation<typeof english> = {
  "button.daily": "Hasło dnia",
  "button.alone": "Graj solo",
  "button.computer": "Graj z komputerem",
  "button.friends": "Graj ze znajomymi",
  "button.crowd": "Wszyscy naraz",
  "button.help": "Jak grać",
  "button.play": "Graj",
  "button.oneMore": "Jeszcze jedno",
  "button.gameNight": "Wieczór gier",
  "button.privacy": "Prywatność",
  "about.wof.play": "Wybierz grę i zaczynaj",
  "play.welcome":
    "## 🎡 Wheel of Fortune\nZakręć kołem, podawaj litery i odgadnij ukryte hasło. Jak chcesz zagrać?",
  "play.streak":
    "🔥 Twoja codzienna seria: **{days, plural, one {# dzień} few {# dni} many {# dni} other {# dnia}}**",
  "play.noStreak": "Odgadnij hasło dnia, aby zacząć serię!",
  "help.basics":
    "## Jak grać\n1. Odgadnij ukryte hasło. Kategoria podpowiada, czego szukać.\n2. **Zakręć** kołem i podaj spółgłoskę. Dostajesz kwotę za każde jej wystąpienie.\n3. Brak pomysłu? **Kup samogłoskę** za swoją wygraną.\n4. Pudło, Bankrut lub Stop oddaje kolejkę następnej osobie.\n5. Już wiesz? **Odgadnij** hasło i zachowaj pieniądze. Wygrywa ten, kto ma najwięcej!",
  "help.sample.hint": "JEDZENIE",
  "help.sample.phrase": "TORT Z TRUSKAWKAMI",
  "select.mode.classic": "Po kolei kręcicie, podajecie litery i zgadujecie. Około 4 minut na rundę",
  "select.mode.blitz": "Szybki pojedynek we dwoje o małe stawki. Około 3 minut na rundę",
  "select.mode.solo": "Tylko ty, jedno hasło i pięć żetonów. Około 3 minut",
  "select.mode.show": "Cały teleturniej: przyciski, rundy i finał. Około 15 minut",
  "select.mode.fair":
    "Klasyka z niespodziankami: kradzieże, podwojenia, kumulacja. Około 4 minut na rundę",
  "select.mode.crowd":
    "Litery odkrywają się po kolei, a wszyscy zgadują na wyścigi. Około minuty na rundę",
  "select.mode.together":
    "Jedno hasło dla całego kanału. Wpadaj, kiedy chcesz, przez minuty albo dni",
  "help.mode.classic":
    "Dla 2–8 osób. Zakręć i podaj spółgłoskę, kup samogłoskę za $50 albo odgadnij hasło. Grasz, dopóki nie spudłujesz. Wygraną z rundy zachowuje tylko ten, kto odgadnie, a Bankrut ją zeruje.\nWolisz pisać? Użyj `/spin`, `/letter`, `/vowel`, `/menu`, `/solve` i `/quit`. Gra już trwa? Przez `/wof join` wejdziesz od następnej rundy.",
  "help.mode.blitz":
    "Koło płaci od $1 do $20, a samogłoska kosztuje $25. Wygrana jest bezpieczna, gdy tylko skończy się twoja kolejka, chyba że wcześniej wypadnie Bankrut. Odgadnięcie daje $5 za każde niedokończone słowo.",
  "help.mode.solo":
    "Kręć o punkty i podawaj dowolne litery, także samogłoski. Pudło, zła odpowiedź lub Bankrut kosztuje żeton. Gdy odgadniesz, punkty mnożą się przez liczbę pozostałych żetonów.\nW hasło dnia gra się tak samo, raz dziennie, z premią 500 punktów za każdą wciąż zakrytą literę.",
  "help.mode.show":
    "Dla 2–8 osób. Najpierw dwa szybkie hasła: zgłoś się, gdy odkrywają się litery. Potem trzy rundy przy kole, z samogłoskami po $250. Kto prowadzi, gra w finale na czas.",
  "help.mode.fair":
    "Trzy rundy, samogłoski po $100 i pięć niespodzianek na kole:\n- **Ekstra tura** ratuje cię przy następnym pudle.\n- **Podwojenie** po trafieniu podwaja twoją wygraną z rundy.\n- **Kradzież** po trafieniu zabiera połowę najbogatszemu rywalowi.\n- **Darmowa samogłoska** nic cię nie kosztuje.\n- **Kumulacja** po trafieniu daje $1000 i wszystko, co zabrał Bankrut.",
  "help.mode.crowd":
    "Bez kolejek i bez zapisów. Naciśnij „Odgadnij”, gdy tylko znasz hasło: tylko ty zobaczysz wynik. Im wcześniej trafisz, tym więcej dostaniesz. Masz trzy próby na rundę.",
  "help.mode.together":
    "Bez kolejek, zegara i powiadomień. Zakręć i podaj dowolną literę: spółgłoska daje kwotę za każde trafienie. Potem daj zagrać komuś innemu albo wróć za 10 minut. Każde hasło możesz zgadywać trzy razy. Kto odgadnie, dostaje $1000 i $500 za każdą wciąż zakrytą literę.",
  "help.gameNight":
    "## Wieczór gier\n**Poprowadź grę.** `/wof host` używa twoich tajnych haseł. Wpisz je albo wybierz przygotowany pakiet opcją `puzzles`.\n**Grajcie w drużynach.** Dodaj `teams` do `/wof start` lub `/wof host`. Kręcicie po kolei, a odgadnąć może każdy z drużyny.\n**Panuj nad grą.** Prowadzący i moderatorzy mają `/wof pause`, `/wof skip`, `/wof kick` i `/wof stop`.\n**Tablica zniknęła?** `/wof board` ją przywróci. Kto prowadzi, pokaże `/wof leaderboard`.",
  "board.playersOnly":
    "Tylko gracze mogą zmienić wygląd planszy. Własną grę zaczniesz przez `/wof play`.",
  "play.started": "Gramy! 🎡 Gra jest na kanale.",
  "play.onlyPrivate": "Tutaj moje wiadomości widzisz tylko ty, więc oto gry dla jednej osoby.",
  "about.wof.start.style": "Pokaż planszę jako tekst lub obrazek",
  "about.wof.start.pace": "Jak szybko pojawiają się litery, gdy wszyscy grają naraz",
  "about.wof.host.language": "Język twoich haseł (domyślnie język serwera)",
  "about.wof.host.puzzles": "Zagraj zapisany zestaw po kolei, zamiast wpisywać hasła",
  "about.wof.pause": "Wstrzymaj grę na tym kanale (prowadzący i moderatorzy)",
  "about.wof.resume": "Wznów wstrzymaną grę",
  "pace.slow": "wolno",
  "pace.normal": "normalnie",
  "pace.fast": "szybko",
  "start.noPace": "W trybie {mode} nie ustawia się tempa. Pomiń `pace` albo wybierz inny `mode`.",
  "busy.together":
    "Na tym kanale jest już hasło dla wszystkich: pokaże je `/wof board`. Zacznij własną grę w wątku albo zagraj solo przez `/wof play`.",
  "host.needsRole":
    "Na tym serwerze gry prowadzą tylko moderatorzy i osoby z rolą prowadzącego. Poproś o nią admina albo zacznij zwykłą grę przez `/wof play`.",
  "button.finish": "0 Wystarczy",
  "button.picture": "Obrazek",
  "button.text": "Tekst",
  "button.pause": "Wstrzymaj",
  "button.resume": "Wznów",
  "board.paused": "⏸️ **Pauza.** Zegar stoi, dopóki prowadzący lub moderator nie naciśnie Wznów.",
  "lobby.scheduled": "Czas na grę!",
  "lobby.countdown": "Gra zacznie się <t:{at}:R>. Przygotujcie się!",
  "lobby.openBegin":
    "Gra ruszy, gdy {leader} naciśnie Zacznij. Poczekalnia zamknie się <t:{at}:R>.",
  "lobby.openToAll": "Grać może każdy na kanale.",
  "lobby.ready":
    "**Gotowi** ({count, number}): {members}{more, plural, =0 {} other { i jeszcze #}}",
  "select.lobby.mode": "Zmień tryb",
  "select.lobby.theme": "Wybierz temat",
  "select.lobby.rounds": "Ile rund?",
  "select.lobby.seats": "Ilu graczy?",
  "select.puzzles": "{count, plural, one {# hasło} few {# hasła} many {# haseł} other {# hasła}}",
  "select.rounds": "{count, plural, one {# runda} few {# rundy} many {# rund} other {# rundy}}",
  "select.endless": "Bez limitu rund",
  "select.seats": "{count, plural, one {# gracz} few {# graczy} many {# graczy} other {# gracza}}",
  "ending.bestSolve":
    "✨ Najlepszy moment: {name} odgaduje hasło przy zakrytych literach: {hidden} z {letters}.",
  "ending.bestLetter": "✨ Najlepszy moment: {name} zdobywa {amount} za literę {letter}.",
  "ending.ranks": "📈 Ranking ({mode}): {players}",
  "ending.rank": "{name} **nr {rank}**",
  "ending.moreRanks": "… Swoje miejsce sprawdzisz przez `/wof stats`.",
  "crowd.nearMiss": "Blisko! Jedna litera się nie zgadza.",
  "crowd.freeNearMiss": "Blisko! Jedna litera się nie zgadza, a ta próba się nie liczy.",
  "crowd.triesLeft":
    "{left, plural, =0 {Nie masz już prób przy tym haśle} one {Masz jeszcze # próbę} few {Masz jeszcze # próby} many {Masz jeszcze # prób} other {Masz jeszcze # próby}}.",
  "crowd.rank":
    "Odgadujesz jako **nr {inPuzzle}**, a w całej grze masz na razie **miejsce {inGame}** z {players}.",
  "together.pick":
    "Wypadło **{amount}**! Podaj dowolną literę. Spółgłoska daje tyle za każde wystąpienie.",
  "about.wof.start.category": "Graj tylko w tej kategorii zestawu, np. jedzenie albo filmy",
  "unranked.oneMoved": "Ta gra nie liczy się do rankingu, bo zagrała tylko jedna osoba.",
  "together.called":
    "Ruch wykonany! Wynik zobaczysz na planszy. Zakręcisz znowu, gdy zagra ktoś inny, a odgadywać możesz w każdej chwili.",
  "quit.notInCharge":
    "Tę grę może zakończyć tylko osoba, która ją zaczęła, albo moderator. Możesz zagrać lub po prostu popatrzeć.",
  "ending.quicker": "Przy remisie liczy się szybkość.",
};
