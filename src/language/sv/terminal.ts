import type { terminal as english } from "../en/terminal.ts";
import type { Translation } from "../message.ts";

export const terminal: Translation<typeof english> = {
  "console.wheelFile": "Hjulfil (Retur för den medföljande):",
  "console.puzzleFile": "Gåtfil (Retur för den medföljande):",
  "console.noSuchFile": "Filen finns inte. Kontrollera namnet och mappen.",
  "console.folder": "Det här är en mapp. Ange en fil i den.",
  "console.denied": "Läsbehörighet saknas. Kontrollera vem som får läsa filen.",
  "console.overLimit": "Filen överskrider gränsen på {limit} MB. Dela upp den.",
  "console.unreadable": "Filen gick inte att läsa ({cause}).",
  "console.unopened": "{name} gick inte att öppna.",
  "console.remarks":
    "{name} lästes in med anmärkningar eller överhoppade rader. Använd wof check för att se dem.",
  "console.whichReading": "Hur ska {name} läsas?",
  "console.tookReading": "{name} lästes så här: {layout}. Använd wof check för att se mer.",
  "console.uselessWheel":
    "{mode} spelas utan {wedge}, och det här hjulet har inget annat. Välj ett annat hjul.",
  "console.noPerson": "Ett spel behöver en människa. Använd wof simulate för enbart datorer.",
  "console.seats": "{mode} har {most, plural, one {# plats} other {# platser}}, inte {asked}.",
  "console.seatRange":
    "{mode} har {fewest} till {most, plural, one {# plats} other {# platser}}, inte {asked}.",
  "console.computersCount": "Det är inklusive {count, plural, one {# dator} other {# datorer}}.",
  "console.addSeats": "Ange fler namn i --players, eller lägg till --computers 1.",
  "console.dropSeats": "Minska --players eller --computers.",
  "console.yourName": "Ditt namn:",
  "console.playerName": "Namn på spelare {number}:",
  "console.noGame": "Inget spel startades.",
  "console.choose": "Välj 0-{last}:",
  "console.notOnMenu": "Skriv en siffra från 0 till {last}.",
  "console.letter": "Bokstav:",
  "console.answer": "Ditt svar:",
  "console.yes": "ja",
  "console.no": "nej",
  "console.yesOrNo": "Skriv {yes} eller {no}.",
};
