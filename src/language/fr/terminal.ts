import type { terminal as english } from "../en/terminal.ts";
import type { Translation } from "../message.ts";

export const terminal: Translation<typeof english> = {
  "console.wheelFile": "Fichier de roue (Entrée pour celui de base) :",
  "console.puzzleFile": "Fichier d’énigmes (Entrée pour celui de base) :",
  "console.noSuchFile": "Ce fichier n’existe pas. Vérifie le nom et le dossier.",
  "console.folder": "C’est un dossier. Indique un fichier qu’il contient.",
  "console.denied": "La lecture a été refusée. Vérifie qui peut lire le fichier.",
  "console.overLimit": "Le fichier dépasse la limite de {limit} Mo. Découpe-le.",
  "console.unreadable": "Le fichier n’a pas pu être lu ({cause}).",
  "console.unopened": "{name} n’a pas pu être ouvert.",
  "console.remarks":
    "{name} a été chargé avec des remarques ou des lignes ignorées. Pour les voir, utilise wof check.",
  "console.whichReading": "Comment faut-il lire {name} ?",
  "console.tookReading":
    "{name} a été lu ainsi : {layout}. Pour en savoir plus, utilise wof check.",
  "console.uselessWheel":
    "Le mode {mode} n’utilise pas {wedge}, et cette roue n’a rien d’autre. Choisis-en une autre.",
  "console.noPerson":
    "Une partie a besoin d’une personne. Pour des ordis seuls, utilise wof simulate.",
  "console.seats": "Le mode {mode} a {most, plural, one {# place} other {# places}}, pas {asked}.",
  "console.seatRange":
    "Le mode {mode} a de {fewest} à {most, plural, one {# place} other {# places}}, pas {asked}.",
  "console.computersCount": "Ce total comprend {count, plural, one {# ordi} other {# ordis}}.",
  "console.addSeats": "Indique plus de noms dans --players, ou ajoute --computers 1.",
  "console.dropSeats": "Réduis --players ou --computers.",
  "console.yourName": "Ton nom :",
  "console.playerName": "Nom pour la place {number} :",
  "console.noGame": "Aucune partie n’a été lancée.",
  "console.choose": "Choisis 0-{last} :",
  "console.notOnMenu": "Tape un nombre de 0 à {last}.",
  "console.letter": "Lettre :",
  "console.answer": "Ta réponse :",
  "console.yes": "oui",
  "console.no": "non",
  "console.yesOrNo": "Tape {yes} ou {no}.",
};
