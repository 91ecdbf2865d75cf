import type { terminal as english } from "../en/terminal.ts";
import type { Translation } from "../message.ts";

export const terminal: Translation<typeof english> = {
  "console.wheelFile": "File della ruota (Invio per quello di serie):",
  "console.puzzleFile": "File degli enigmi (Invio per quello di serie):",
  "console.noSuchFile": "Questo file non esiste. Controlla il nome e la cartella.",
  "console.folder": "È una cartella. Indica un file al suo interno.",
  "console.denied": "Manca il permesso di lettura. Controlla chi può leggere il file.",
  "console.overLimit": "Il file supera il limite di {limit} MB. Dividilo.",
  "console.unreadable": "Impossibile leggere il file ({cause}).",
  "console.unopened": "Impossibile aprire {name}.",
  "console.remarks":
    "{name} è stato caricato con note o righe saltate. Per vederle, usa wof check.",
  "console.whichReading": "Come va letto {name}?",
  "console.tookReading": "{name} è stato letto così: {layout}. Per saperne di più, usa wof check.",
  "console.uselessWheel":
    "La modalità {mode} non usa {wedge}, e questa ruota non ha altro. Scegline un’altra.",
  "console.noPerson":
    "A una partita serve una persona. Per far giocare solo l’IA, usa wof simulate.",
  "console.seats":
    "La modalità {mode} ha {most, plural, one {# posto} other {# posti}}, non {asked}.",
  "console.seatRange":
    "La modalità {mode} ha da {fewest} a {most, plural, one {# posto} other {# posti}}, non {asked}.",
  "console.computersCount": "Il conto include {count, number} IA.",
  "console.addSeats": "Indica più nomi in --players, o aggiungi --computers 1.",
  "console.dropSeats": "Riduci --players o --computers.",
  "console.yourName": "Il tuo nome:",
  "console.playerName": "Nome di chi occupa il posto {number}:",
  "console.noGame": "Non è stata avviata nessuna partita.",
  "console.choose": "Scegli 0-{last}:",
  "console.notOnMenu": "Scrivi un numero da 0 a {last}.",
  "console.letter": "Lettera:",
  "console.answer": "La tua soluzione:",
  "console.yes": "sì",
  "console.no": "no",
  "console.yesOrNo": "Scrivi {yes} o {no}.",
};
