import type { terminal as english } from "../en/terminal.ts";
import type { Translation } from "../message.ts";

export const terminal: Translation<typeof english> = {
  "console.wheelFile": "Radbestand (Enter voor het meegeleverde):",
  "console.puzzleFile": "Puzzelbestand (Enter voor het meegeleverde):",
  "console.noSuchFile": "Dat bestand bestaat niet. Controleer de naam en de map.",
  "console.folder": "Dit is een map. Noem een bestand dat erin staat.",
  "console.denied": "Lezen is niet toegestaan. Controleer wie het bestand mag lezen.",
  "console.overLimit": "Het bestand is groter dan de limiet van {limit} MB. Splits het op.",
  "console.unreadable": "Het bestand kon niet worden gelezen ({cause}).",
  "console.unopened": "{name} kon niet worden geopend.",
  "console.remarks":
    "{name} is geladen met opmerkingen of overgeslagen rijen. Bekijk ze met wof check.",
  "console.whichReading": "Hoe moet {name} gelezen worden?",
  "console.tookReading": "{name} is zo gelezen: {layout}. Gebruik wof check om meer te zien.",
  "console.uselessWheel":
    "{mode} speel je zonder {wedge}, en dit rad heeft niets anders. Kies een ander rad.",
  "console.noPerson": "Een spel heeft een mens nodig. Gebruik wof simulate voor alleen computers.",
  "console.seats": "{mode} heeft {most, plural, one {# plaats} other {# plaatsen}}, geen {asked}.",
  "console.seatRange":
    "{mode} heeft {fewest} tot {most, plural, one {# plaats} other {# plaatsen}}, geen {asked}.",
  "console.computersCount":
    "Dat is inclusief {count, plural, one {# computer} other {# computers}}.",
  "console.addSeats": "Noem meer spelers bij --players, of voeg --computers 1 toe.",
  "console.dropSeats": "Verlaag --players of --computers.",
  "console.yourName": "Je naam:",
  "console.playerName": "Naam van speler {number}:",
  "console.noGame": "Er is geen spel gestart.",
  "console.choose": "Kies 0-{last}:",
  "console.notOnMenu": "Typ een getal van 0 tot en met {last}.",
  "console.letter": "Letter:",
  "console.answer": "Jouw oplossing:",
  "console.yes": "ja",
  "console.no": "nee",
  "console.yesOrNo": "Typ {yes} of {no}.",
};
