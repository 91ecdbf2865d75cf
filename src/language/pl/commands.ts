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
  "about.wof.join": "Dołącz do gry na tym kanale",
  "about.wof.skip":
    "Pokaż odpowiedź i przejdź do następnego hasła (dla prowadzących i moderatorów)",
  "about.wof.leave": "Zwolnij swoje miejsce, a reszta niech gra dalej",
  "about.wof.board": "Pokaż tablicę ponownie",
  "about.wof.help": "Jak grać w każdym trybie",
  "about.wof.stop": "Zakończ grę na tym kanale (dla prowadzących i moderatorów)",
  "about.wof.kick": "Usuń gracza z gry na tym kanale (dla prowadzących i moderatorów)",
  "about.wof.kick.member": "Kogo usunąć. Ta osoba nie wróci już do tej gry",
  "about.wof.daily": "Zagraj prywatnie w hasło dnia",
  "about.wof.forget": "Usuń wszystko, co bot przechowuje o tobie tutaj",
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
  "help.privacy":
    "## Prywatność\nNie mogę czytać czatu. Widzę tylko komendy, przyciski i pliki, których ze mną używasz.\nDla każdego serwera lub rozmowy prywatnej przechowuję twój identyfikator Discorda i nazwę wraz z grami, wynikami, tytułami, zapisami i hasłem dnia, a także hasła, które prowadzisz lub proponujesz. Nic z tego nie pojawia się na innym serwerze, a twoich odpowiedzi nigdy nie zapisuję. Każdy, kto ma link do ekranu kanału, widzi jego planszę i nazwy graczy.\n`/wof forget` usuwa to, co tu o tobie przechowuję. Jeśli nie ma cię już na serwerze, poproś o usunięcie osobę, która prowadzi tego bota. Usunięcie mnie z serwera kasuje wszystkie jego dane, a dane rozmowy prywatnej znikają po roku bez gry. W kopiach zapasowych usunięte dane zostają zwykle jeszcze tydzień.",
  "help.policy": "Pełna polityka prywatności: {link}",

  "forget.ask":
    "Czy mam o tobie zapomnieć tutaj? Usunę twój ranking, serię i hasło dnia, a także wpisane przez ciebie hasła i niezapisane jeszcze pliki. Opuścisz tu wszystkie gry, a **każda gra, którą prowadzisz, się zakończy**. Nie da się tego cofnąć.",
  "forget.confirm": "Zapomnij o mnie",
  "forget.cancel": "Anuluj",
  "forget.kept": "W porządku, niczego nie usunięto.",
};
