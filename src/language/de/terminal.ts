import type { terminal as english } from "../en/terminal.ts";
import type { Translation } from "../message.ts";

export const terminal: Translation<typeof english> = {
  "console.wheelFile": "Raddatei (Eingabetaste für die mitgelieferte):",
  "console.puzzleFile": "Rätseldatei (Eingabetaste für die mitgelieferte):",
  "console.noSuchFile": "Diese Datei gibt es nicht. Prüfe den Namen und den Ordner.",
  "console.folder": "Das ist ein Ordner. Nenne eine Datei darin.",
  "console.denied": "Der Lesezugriff wurde verweigert. Prüfe, wer die Datei lesen darf.",
  "console.overLimit": "Die Datei ist größer als die erlaubten {limit} MB. Teile sie auf.",
  "console.unreadable": "Die Datei ließ sich nicht lesen ({cause}).",
  "console.unopened": "{name} ließ sich nicht öffnen.",
  "console.remarks":
    "{name} wurde mit Anmerkungen oder übersprungenen Zeilen geladen. Mit wof check siehst du sie.",
  "console.whichReading": "Wie soll {name} gelesen werden?",
  "console.tookReading": "{name} wurde so gelesen: {layout}. Mehr dazu zeigt wof check.",
  "console.uselessWheel":
    "{mode} wird ohne {wedge} gespielt, und mehr hat dieses Rad nicht. Wähle ein anderes Rad.",
  "console.noPerson":
    "Ein Spiel braucht einen Menschen. Für Computer allein verwende wof simulate.",
  "console.seats": "{mode} hat {most, plural, one {# Platz} other {# Plätze}}, nicht {asked}.",
  "console.seatRange":
    "{mode} hat {fewest} bis {most, plural, one {# Platz} other {# Plätze}}, nicht {asked}.",
  "console.computersCount":
    "Dabei {count, plural, one {ist # Computer} other {sind # Computer}} mitgezählt.",
  "console.addSeats": "Nenne mehr Namen bei --players oder ergänze --computers 1.",
  "console.dropSeats": "Verringere --players oder --computers.",
  "console.yourName": "Dein Name:",
  "console.playerName": "Name für Platz {number}:",
  "console.noGame": "Es wurde kein Spiel gestartet.",
  "console.choose": "Wähle 0-{last}:",
  "console.notOnMenu": "Gib eine Zahl von 0 bis {last} ein.",
  "console.letter": "Buchstabe:",
  "console.answer": "Deine Lösung:",
  "console.yes": "ja",
  "console.no": "nein",
  "console.yesOrNo": "Gib {yes} oder {no} ein.",
};
