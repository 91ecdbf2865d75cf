import type { terminal as english } from "../en/terminal.ts";
import type { Translation } from "../message.ts";

export const terminal: Translation<typeof english> = {
  "console.wheelFile": "Plik koła (Enter – wbudowany):",
  "console.puzzleFile": "Plik haseł (Enter – wbudowany):",
  "console.noSuchFile": "Nie ma takiego pliku. Sprawdź nazwę i folder.",
  "console.folder": "To jest folder. Wskaż plik, który się w nim znajduje.",
  "console.denied": "Brak uprawnień do odczytu. Sprawdź, kto może czytać ten plik.",
  "console.overLimit": "Plik przekracza limit {limit} MB. Podziel go.",
  "console.unreadable": "Nie udało się odczytać pliku ({cause}).",
  "console.unopened": "Nie udało się otworzyć {name}.",
  "console.remarks":
    "Plik {name} wczytano z uwagami lub pominiętymi wierszami. Pokaże je wof check.",
  "console.whichReading": "Jak odczytać plik {name}?",
  "console.tookReading": "Plik {name} odczytano tak: {layout}. Więcej pokaże wof check.",
  "console.uselessWheel":
    "Tryb {mode} pomija {wedge}, a to koło nie ma nic innego. Wybierz inne koło.",
  "console.noPerson": "Do gry potrzeba człowieka. Dla samych komputerów użyj wof simulate.",
  "console.seats":
    "Tryb {mode} ma {most, plural, one {# miejsce} few {# miejsca} many {# miejsc} other {# miejsca}}, a nie {asked}.",
  "console.seatRange":
    "Tryb {mode} ma od {fewest} do {most, plural, one {# miejsca} few {# miejsc} many {# miejsc} other {# miejsca}}, a nie {asked}.",
  "console.computersCount":
    "W tym {count, plural, one {# komputer} few {# komputery} many {# komputerów} other {# komputera}}.",
  "console.addSeats": "Podaj więcej imion w --players albo dodaj --computers 1.",
  "console.dropSeats": "Zmniejsz --players lub --computers.",
  "console.yourName": "Twoje imię:",
  "console.playerName": "Imię gracza {number}:",
  "console.noGame": "Nie rozpoczęto gry.",
  "console.choose": "Wybierz 0-{last}:",
  "console.notOnMenu": "Wpisz liczbę od 0 do {last}.",
  "console.letter": "Litera:",
  "console.answer": "Twoja odpowiedź:",
  "console.yes": "tak",
  "console.no": "nie",
  "console.yesOrNo": "Wpisz {yes} lub {no}.",
};
