import type { commands as english } from "../en/commands.ts";
import type { Translation } from "../message.ts";

export const commands: Translation<typeof english> = {
  "about.wof": "Zagraj w Koło Fortuny",
  "about.wof.start": "Zacznij grę na tym kanale",
  "about.wof.start.mode": "Która gra (domyślnie: Klasyka)",
  "about.wof.start.player2": "Osoba, która będzie drugim graczem",
  "about.wof.start.player3": "Osoba, która będzie trzecim graczem",
  "about.wof.start.seats": "Ilu graczy (domyślnie: 3, w Błyskawicy 2)",
  "about.wof.start.computers": "Ile miejsc zajmą komputery",
  "about.wof.start.level": "Poziom gry komputerów (domyślnie: średni)",
  "about.wof.start.rounds": "Po ilu rundach zakończyć grę",
  "about.wof.start.puzzles": "Zestaw haseł (domyślnie: zestaw serwera)",
  "about.wof.start.wheel": "Którym kołem kręcić",
  "about.wof.start.teams": "Ile drużyn, do 25 osób w każdej",
  "about.wof.host": "Poprowadź grę z własnymi hasłami",
  "about.wof.join": "Zajmij miejsce w poczekalni lub grze na tym kanale",
  "about.wof.skip":
    "Pokaż odpowiedź i przejdź do następnego hasła (dla prowadzących i moderatorów)",
  "about.wof.leave": "Zwolnij swoje miejsce, a reszta niech gra dalej",
  "about.wof.board": "Pokaż tablicę ponownie",
  "about.wof.help": "Jak grać w każdym trybie",
  "about.wof.stop": "Zakończ grę na tym kanale (dla prowadzących i moderatorów)",
  "about.wof.kick": "Usuń gracza z gry na tym kanale (dla prowadzących i moderatorów)",
  "about.wof.kick.member": "Kogo usunąć. Ta osoba nie wróci już do tej gry",
  "about.wof.daily": "Zagraj prywatnie w hasło dnia",
  "about.wof.forget": "Usuń wszystko, co bot przechowuje o tobie na tym serwerze",
  "about.letter": "Podaj literę po zakręceniu kołem",
  "about.letter.letter": "Jedna spółgłoska (w Solo dowolna litera)",
  "about.menu": "Wykonaj ruch według numeru z menu",
  "about.menu.option": "0 koniec, 1 odgadnij, 2 zakręć, 3 kup samogłoskę",
  "about.quit":
    "Menu 0: zakończ grę dla wszystkich albo wyjdź z niej, jeśli nie możesz jej zakończyć",
  "about.solve": "Menu 1: odgadnij hasło",
  "about.solve.answer": "Całe hasło",
  "about.spin": "Menu 2: zakręć kołem, a potem podaj literę",
  "about.vowel": "Menu 3: kup samogłoskę",
  "about.vowel.letter": "Jedna samogłoska",
  "help.playing": `## Koło Fortuny
Odkrywaj hasło litera po literze, a potem je odgadnij. Zacznij od \`/wof start\`; dodaj \`computers:2\`, by grać od razu.
### Twoja tura
Użyj przycisków tablicy, \`/menu\` albo poleceń:
**0** \`/quit\` kończy grę. \`/wof leave\` tylko zwalnia twoje miejsce.
**1** \`/solve\`: podajesz całe hasło.
**2** \`/spin\`, a potem \`/letter\`: dostajesz kwotę z pola za każde wystąpienie spółgłoski.
**3** \`/vowel\`: kupujesz samogłoskę.
Pudło, BANKRUT lub STOP kończy turę.
### Tryby
Wybierz tryb w opcji \`mode\`. Miejsca mogą zająć komputery, a ich poziom (\`level\`) to łatwy, średni lub trudny.
**Klasyka** (od 2 do 8 miejsc): samogłoski kosztują 50 $, a pieniądze z rundy zachowuje tylko ten, kto odgadnie hasło.
**Błyskawica** (2 miejsca): pola od 1 $ do 20 $. Pieniądze z tury trafiają na konto, gdy tura się kończy (BANKRUT najpierw je kasuje), samogłoski kosztują 25 $, a odgadnięcie daje 5 $ za każde nieukończone słowo.
**Solo**: podawaj dowolne litery, także samogłoski. Pudło, błędna odpowiedź lub BANKRUT kosztuje jeden z 5 żetonów. Wynik to punkty x pozostałe żetony.
**Teleturniej** (od 2 do 8 miejsc): dwa sprinty na refleks, trzy rundy z samogłoskami po 250 $ i finał dla lidera.
**Hasło dnia** (\`/wof daily\`): jedna prywatna gra Solo dziennie, ta sama dla całego serwera. Odgadnięcie dodaje 500 punktów za każdą wciąż zakrytą literę. Rozpoczętą grę można dokończyć do 0:15.`,
  "help.together": `### Jarmark
Trzy rundy Klasyki z samogłoskami po 100 $ i pięć dodatkowych pól:
**EKSTRA\\_TURA**: zapasowa tura (najwyżej 2), która sama się zużywa po pudle lub polu STOP.
**PODWOJENIE**: trafienie podwaja twoje pieniądze z rundy.
**KRADZIEŻ**: trafienie zabiera najbogatszemu rywalowi połowę pieniędzy z rundy.
**SAMOGŁOSKA**: podajesz samogłoskę za darmo i bez ryzyka.
**KUMULACJA**: trafienie zgarnia pulę: 1000 $ i wszystko, co zabrał BANKRUT.
### Wieczór gier
**Tłum** (\`mode:crowd\`): litery pojawiają się po kolei, a wszyscy odpowiadają prywatnie, po trzy próby na rundę. Im wcześniej, tym wyższa wygrana.
**Drużyny** (od \`teams:2\` do 4): członkowie kręcą po kolei, a odgadywać może każdy. \`/wof join\` działa w każdej chwili. Nowi grają od następnej rundy. Błędna odpowiedź poza kolejką blokuje tylko ciebie, na tę rundę.
**Prowadzenie gry** (\`/wof host\`): wpisz własne tajne hasła. \`/wof skip\` przechodzi do następnego.
Gra już trwa? W Klasyce i Jarmarku \`/wof join\` da ci miejsce od następnej rundy.
### Więcej
\`/wof board\` przywołuje tablicę. \`/wof stop\` pozwala prowadzącemu lub moderatorowi zakończyć grę. \`/wof kick\` usuwa jednego gracza.
\`/wof leaderboard\` i \`/wof stats\` liczą Solo, hasło dnia i gry, w których ruch wykonały co najmniej dwie osoby, poza grami z prowadzącym lub z nietypowym kołem. Wygrana wymaga wyniku powyżej 0, a Solo zestawu co najmniej 50 haseł.
\`/wof forget\` usuwa to, co bot tu o tobie przechowuje. Administratorzy zarządzają hasłami i językiem przez \`/wof-admin\`.`,
  "help.privacy": `## Prywatność
Nie mogę czytać czatu. Widzę tylko komendy, przyciski i pliki, których używasz ze mną.
Dla każdego serwera przechowuję twoje ID z Discorda i wyświetlaną nazwę razem z twoimi grami, rankingiem i hasłem dnia, a także hasła, które wpisujesz, prowadząc grę. Nic z tego nie pojawia się na innym serwerze, a twoje odpowiedzi nigdy nie są zapisywane.
\`/wof forget\` usuwa to, co tu o tobie przechowuję. Jeśli nie ma cię już na serwerze, poproś właściciela tego bota o usunięcie danych. Usunięcie mnie z serwera kasuje wszystkie jego dane.`,
  "help.policy": "Pełna polityka prywatności: {link}",

  "forget.ask":
    "Czy mam o tobie zapomnieć na tym serwerze? Usunę twój ranking, serię i hasło dnia, a także wpisane przez ciebie hasła i niezapisane jeszcze pliki. Opuścisz tu wszystkie gry, a **każda gra, którą prowadzisz, się zakończy**. Nie da się tego cofnąć.",
  "forget.confirm": "Zapomnij o mnie",
  "forget.cancel": "Anuluj",
  "forget.kept": "W porządku, niczego nie usunięto.",
};
