import type { matches as english } from "../en/matches.ts";
import type { Translation } from "../message.ts";

export const matches: Translation<typeof english> = {
  "button.quit": "0 Koniec",
  "button.solve": "1 Odgadnij",
  "button.spin": "2 Zakręć",
  "button.buyVowel": "3 Kup samogłoskę",
  "button.back": "Wstecz",
  "button.buzz": "Wiem!",
  "button.playAgain": "Graj dalej",
  "button.nextPuzzle": "Następne hasło",
  "button.rematch": "Rewanż",
  "button.end": "Zakończ grę",
  "button.justLeave": "Po prostu wyjdź",
  "button.goBack": "Wróć",
  "button.join": "Dołącz",
  "button.joinTeam": "Dołącz: {team}",
  "button.leave": "Wyjdź",
  "button.addComputer": "Dodaj komputer",
  "button.begin": "Zacznij",
  "button.cancel": "Anuluj",
  "button.editPuzzles": "Edytuj hasła",
  "select.letters": "Podaj literę: od {first} do {last}",
  "modal.solve.title": "Odgadnij hasło",
  "modal.solve.label": "Twoja odpowiedź",
  "modal.solve.placeholder": "Wielkość liter, znaki diakrytyczne i interpunkcja nie mają znaczenia",
  "modal.solve.placeholderExact": "Wielkość liter i interpunkcja nie mają znaczenia",
  "modal.host.title": "Poprowadź grę",
  "modal.host.label": "Twoje hasła",
  "modal.host.description":
    "Do {most} wierszy kategoria:hasło lub samo hasło. Pozostają tajne i idą w tej kolejności.",
  "modal.host.placeholder": "Jedzenie:Ciepła szarlotka\nSzczyt wzgórza",
  "computer.names":
    "Czip (bot), Pyłek (bot), Bit (bot), Bajt (bot), Dynks (bot), Nit (bot), Iskra (bot), Śruba (bot)",
  "reply.done": "Gotowe.",
  "reply.late": "Gotowe. Przepraszam za zwłokę!",
  "reply.tooLateToOpen": "Otwieranie zajęło mi za dużo czasu. Spróbuj ponownie.",
  "board.asItStands": "Oto aktualny stan gry.",
  "board.continued": "Ciąg dalszy poniżej.",
  "board.deadline": "Czas minie <t:{at}:R>.",
  "board.firstLetter": "Pierwsza litera pojawi się <t:{at}:R>.",
  "board.hostedBy": "Prowadzi: {host}",
  "board.seatNumber": "**{number}** to {name}",
  "called.seated": "{players}, miejsce w grze już czeka.",
  "called.rematch": "{players}, czas na rewanż!",
  "unranked.hosted": "Poza rankingiem: gra z prowadzącym.",
  "unranked.wheel": "Poza rankingiem: własne koło.",
  "unranked.smallPack": "Poza rankingiem: gra solo wymaga zestawu z co najmniej {least} hasłami.",
  "unranked.alone": "Poza rankingiem: muszą grać co najmniej dwie osoby.",
  "unranked.result": "Ta gra nie liczy się do rankingu.",
  "lobby.opened": "{name} chce zagrać!",
  "lobby.hosting": "{name} prowadzi grę!",
  "lobby.joined": "{name} dołącza.",
  "lobby.left": "{name} wychodzi.",
  "lobby.kicked": "Usunięto z gry: {name}.",
  "lobby.heading":
    "**Koło Fortuny: {mode}**{rounds, plural, =0 {} one {, # runda} few {, # rundy} many {, # rund} other {, # rundy}}, zestaw {pack}",
  "lobby.hiddenHeading":
    "**Koło Fortuny: {mode}**{rounds, plural, =0 {} one {, # runda} few {, # rundy} many {, # rund} other {, # rundy}}, ukryty zestaw",
  "lobby.hostedHeading":
    "**Koło Fortuny: {mode}**, {count, plural, one {# hasło} few {# hasła} many {# haseł} other {# hasła}}, prowadzi {host}",
  "lobby.computer": "{name}, poziom {level}",
  "lobby.openSeat": "wolne miejsce",
  "lobby.team": "**{team}** ({count, number}): {members}{more, plural, =0 {} other { i jeszcze #}}",
  "lobby.emptyTeam": "**{team}**: *na razie nikogo*",
  "lobby.seatsBegin":
    "Gra zacznie się, gdy miejsca się zapełnią albo gdy {leader} naciśnie „Zacznij”. Poczekalnia zamknie się <t:{at}:R>.",
  "lobby.teamsBegin":
    "Gra zacznie się, gdy {leader} naciśnie „Zacznij”; dołączyć można także później. Poczekalnia zamknie się <t:{at}:R>.",
  "lobby.cancelled": "Gra została anulowana.",
  "lobby.expired": "Gra nie zaczęła się na czas, więc poczekalnię zamknięto.",
  "lobby.deserted": "Wszyscy wyszli, więc poczekalnię zamknięto.",
  "lobby.stopped": "Gra została przerwana.",
  "lobby.startAnother": "Zacznij nową przez `/wof play`.",
  "lobby.alreadyBegun":
    "Ta gra już się zaczęła. `/wof board` ją pokaże, a przez `/wof join` poprosisz o miejsce.",
  "lobby.alreadySeated": "Już grasz! Czekamy tylko na resztę.",
  "lobby.alreadyOnTeam": "Jesteś już w drużynie. Aby ją zmienić, naciśnij przycisk innej.",
  "lobby.notSeated": "Nie masz miejsca w tej poczekalni. Naciśnij „Dołącz”, aby je zająć.",
  "lobby.notLeader":
    "Może to zrobić tylko pierwsza osoba w poczekalni, prowadzący lub moderator. Ty możesz nacisnąć „Dołącz” lub „Wyjdź”.",
  "lobby.tooFewPlayers":
    "Potrzeba jeszcze jednego gracza. Poczekaj albo naciśnij „Dodaj komputer”.",
  "lobby.tooFewTeams":
    "Dwie drużyny muszą mieć choć po jednej osobie. Poczekaj, aż ktoś naciśnie „Dołącz”.",
  "lobby.needsPerson": "Ostatnie miejsce jest dla człowieka. Poczekaj, aż ktoś naciśnie „Dołącz”.",
  "lobby.teamFull": "Ta drużyna jest pełna (limit osób: {most}). Dołącz do innej.",
  "lobby.teamsFull": "Wszystkie drużyny są pełne (limit osób: {most}). Dołącz, gdy ktoś wyjdzie.",
  "start.bot": "Boty nie mogą zajmować miejsc. Aby zagrać z komputerem, użyj `computers`.",
  "start.stranger": "Miejsce mogą zająć tylko członkowie tego serwera. Wskaż kogoś, kto tu jest.",
  "start.seatedTwice":
    "Nikt nie może zająć dwóch miejsc. Ty już masz swoje, więc wskaż tylko inne osoby.",
  "start.exactSeats":
    "Tryb {mode} ma {most, plural, one {# miejsce} few {# miejsca} many {# miejsc} other {# miejsca}}. Zmień lub pomiń `seats`.",
  "start.seatRange": "Tryb {mode} ma od {fewest} do {most} miejsc. Zmień lub pomiń `seats`.",
  "start.tooManyPlayers":
    "Razem z tobą jest {players} graczy, a ta gra ({mode}) ma {seats, plural, one {# miejsce} few {# miejsca} many {# miejsc} other {# miejsca}}. Wskaż mniej osób lub komputerów.",
  "start.raiseSeats":
    "Razem z tobą jest {players} graczy, a ta gra ({mode}) ma {seats, plural, one {# miejsce} few {# miejsca} many {# miejsc} other {# miejsca}}. Wskaż mniej osób lub komputerów albo zwiększ `seats`.",
  "start.noSeats":
    "Tryb {mode} nie ma miejsc, bo odpowiadać może każdy. Pomiń `seats`, `computers`, `player2` i `player3`.",
  "start.noTeams": "W trybie {mode} nie ma drużyn. Pomiń `teams` albo wybierz inny `mode`.",
  "start.seatsAndTeams": "W grze drużynowej każda drużyna to jedno miejsce. Pomiń `seats`.",
  "start.tooManyComputers":
    "Komputer gra za całą drużynę, a jedna drużyna jest dla ludzi. Ustaw `computers` najwyżej na {most} albo zwiększ `teams`.",
  "start.fixedRounds": "Tryb {mode} to zawsze jedno hasło. Pomiń `rounds`.",
  "start.wheel": "Tryb {mode} pomija wszystkie pola tego koła. Wybierz inne koło.",
  "start.packTooSmall":
    "Ta gra wymaga {needed, plural, one {# hasła} few {# haseł} many {# haseł} other {# hasła}}, a ten zestaw ma tylko {count}. Wybierz większy zestaw albo zmniejsz `rounds`.",
  "busy.seated":
    "Na tym kanale trwa już gra i bierzesz w niej udział: `/wof board` ją pokaże, a przez `/wof leave` z niej wyjdziesz.",
  "busy.hosting":
    "Na tym kanale trwa już gra i to ty ją prowadzisz: `/wof board` ją pokaże, a `/wof stop` zakończy.",
  "busy.lobby":
    "Na tym kanale jest już gra. Poczekalnia jest wciąż otwarta: zajmij miejsce przez `/wof join`.",
  "busy.joinable":
    "Na tym kanale trwa już gra. Dołącz przez `/wof join` albo zacznij swoją na innym kanale lub w wątku.",
  "busy.crowd": "Na tym kanale trwa już gra. Grać może każdy: odpowiadaj przez `/solve`.",
  "busy.elsewhere":
    "Na tym kanale trwa już gra. Zacznij swoją na innym kanale lub w wątku albo spróbuj `/wof daily`.",
  "busy.idle":
    "Na tym kanale trwa już gra. Jeśli jej jedyny gracz nie wykona ruchu, swoją możesz zacząć <t:{at}:R>.",
  "host.cannotPlay":
    "To twoje hasła, więc nie możesz grać. `/wof skip` przejdzie do następnego, a `/wof stop` zakończy grę.",
  "host.tooFew":
    "Tryb {mode} wymaga co najmniej {needed} haseł, a wpisano {count}. Dodaj więcej albo wybierz inny `mode`.",
  "host.onePuzzle":
    "Tryb {mode} to zawsze jedno hasło. Zostaw jeden wiersz albo wybierz inny `mode`.",
  "host.line": "**Wiersz {line}:** {problem}",
  "host.obscene":
    "W **{puzzle}** jest słowo, którego nie opublikuję. Zmień je albo poproś moderatora o poprowadzenie gry.",
  "host.kept": "Nikt nie widział twoich haseł, a twój tekst jest zachowany.",
  "host.notKept":
    "Nie mam teraz dostępu do swoich danych. Jeśli gra się nie otworzy, skopiuj stąd hasła i użyj `/wof host` ponownie.",
  "match.repeated": "To już zostało zrobione.",
  "match.noGame":
    "Na tym kanale nie ma gry. Zacznij ją przez `/wof play`. Hasło dnia ma własne przyciski.",
  "match.gameGone":
    "Tamta gra się skończyła. Zacznij nową przez `/wof play` albo znajdź bieżącą przez `/wof board`.",
  "match.stale":
    "Ta tablica jest nieaktualna. Użyj najnowszej albo przywołaj ją przez `/wof board`.",
  "match.notBegun":
    "Gra się jeszcze nie zaczęła. Przyciskami poczekalni możesz dołączyć, wyjść, zacząć ją lub anulować.",
  "match.cannotStop":
    "Grę może przerwać jej prowadzący albo osoba z uprawnieniem **Zarządzanie wiadomościami** lub **Zarządzanie serwerem**. Gracze mogą użyć `/quit` lub `/wof leave`.",
  "match.cannotSkip":
    "Hasło może pominąć prowadzący grę albo osoba z uprawnieniem **Zarządzanie wiadomościami** lub **Zarządzanie serwerem**.",
  "match.justDealt":
    "Właśnie pojawiło się nowe hasło, więc zostaje. Aby pominąć i to, użyj `/wof skip` jeszcze raz.",
  "match.cleared": "Moderator usunął grę z tego kanału. Zacznij nową przez `/wof start`.",
  "kick.notAllowed":
    "Gracza może usunąć prowadzący grę albo osoba z uprawnieniem **Zarządzanie wiadomościami** lub **Zarządzanie serwerem**.",
  "kick.self": "To ty! Aby opuścić grę, użyj `/wof leave`.",
  "kick.host": "Ta osoba prowadzi grę. Aby ją zakończyć, użyj `/wof stop`.",
  "kick.banned": "Usunięto cię z tej gry. Możesz dołączyć do następnej.",
  "match.menu": "Wybierz: 0 – koniec, 1 – odgadnij, 2 – zakręć, 3 – kup samogłoskę.",
  "match.advised": "{reason} {advice}",
  "advice.join": "Naciśnij Dołącz albo użyj `/wof join`, żeby zagrać.",
  "advice.nextGame": "Dołącz do następnej, a tymczasem spróbuj `/wof daily`.",
  "advice.leave": "Aby zwolnić miejsce, użyj `/wof leave`.",
  "advice.goOn": "Graj dalej przyciskami na tablicy albo zakończ przez `/quit`.",
  "advice.letter": "Wybierz ją na tablicy albo użyj `/letter`.",
  "advice.spin": "Użyj `/spin`.",
  "advice.spinOrBuy": "Użyj `/spin` albo kup samogłoskę przez `/vowel`.",
  "advice.buying": "Kupujesz samogłoskę: wybierz ją albo użyj `/vowel`.",
  "crowd.right": "Dobrze! Na koniec rundy dostaniesz **{amount}**. Tylko nikomu nie mów.",
  "crowd.wrong": "To nie to.",
  "quit.giveUp": "Poddajesz się? To liczy się jako przegrana.",
  "quit.endOrLeave": "Zakończyć grę dla wszystkich czy po prostu wyjść, by reszta grała dalej?",
  "quit.endEitherWay": "Zakończyć grę? Bez ciebie zostanie za mało osób.",
  "quit.endOnly": "Zakończyć grę dla wszystkich?",
  "quit.leaveOnly": "Wyjść z tej gry? Reszta będzie grać dalej.",
  "quit.stayed": "Gra toczy się dalej. Wracaj do tablicy!",
  "forget.done":
    "Gotowe. Twój ranking i hasło dnia są usunięte, i nie ma cię już tu w żadnej grze.",
  "called.starting": "{players}, gra zaraz się zacznie!",
  "lobby.tooManyWaiting":
    "Za mało miejsc: byłoby ich {seats}, a chętnych jest {players}. Wybierz coś większego.",
  "lobby.full": "W tej grze nie ma już miejsc. Dołącz do następnej.",
  "pause.notAllowed": "Tylko prowadzący lub moderator może wstrzymać albo wznowić grę.",
  "pause.already": "Gra jest już wstrzymana.",
  "pause.notPaused": "Gra nie jest wstrzymana. Gramy dalej!",
  "pause.isPaused":
    "Gra jest wstrzymana. Zagrasz, gdy prowadzący lub moderator naciśnie **Wznów**.",
  "host.packLanguage":
    "Ten zestaw ma własny język: {language}. Pomiń opcję `language`, która dotyczy haseł wpisywanych ręcznie.",
  "pause.inDm": "⏸️ **Pauza.** Naciśnij Wznów, gdy zechcesz grać dalej.",
};
