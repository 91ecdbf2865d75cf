import type { terminal as english } from "../en/terminal.ts";
import type { Translation } from "../message.ts";

export const terminal: Translation<typeof english> = {
  "console.wheelFile": "Archivo de ruleta (Enter para usar el de serie):",
  "console.puzzleFile": "Archivo de paneles (Enter para usar el de serie):",
  "console.noSuchFile": "Ese archivo no existe. Revisa el nombre y la carpeta.",
  "console.folder": "Es una carpeta. Indica un archivo de su interior.",
  "console.denied": "No hay permiso para leerlo. Revisa quién puede leer el archivo.",
  "console.overLimit": "El archivo supera el límite de {limit} MB. Divídelo.",
  "console.unreadable": "No se pudo leer el archivo ({cause}).",
  "console.unopened": "No se pudo abrir {name}.",
  "console.remarks": "{name} se cargó con notas o filas omitidas. Para verlas, usa wof check.",
  "console.whichReading": "¿Cómo hay que leer {name}?",
  "console.tookReading": "{name} se ha leído así: {layout}. Para ver más, usa wof check.",
  "console.uselessWheel":
    "El modo {mode} no usa {wedge}, y esta ruleta no tiene nada más. Elige otra.",
  "console.noPerson":
    "Una partida necesita a una persona. Para que solo juegue la IA, usa wof simulate.",
  "console.seats":
    "El modo {mode} es para {most, plural, one {# jugador} other {# jugadores}}, no para {asked}.",
  "console.seatRange":
    "El modo {mode} admite de {fewest} a {most, plural, one {# jugador} other {# jugadores}}, no {asked}.",
  "console.computersCount": "Eso incluye {count, number} IA.",
  "console.addSeats": "Indica más nombres en --players, o añade --computers 1.",
  "console.dropSeats": "Reduce --players o --computers.",
  "console.yourName": "Tu nombre:",
  "console.playerName": "Nombre del jugador {number}:",
  "console.noGame": "No se inició ninguna partida.",
  "console.choose": "Elige 0-{last}:",
  "console.notOnMenu": "Escribe un número del 0 al {last}.",
  "console.letter": "Letra:",
  "console.answer": "Tu respuesta:",
  "console.yes": "sí",
  "console.no": "no",
  "console.yesOrNo": "Escribe {yes} o {no}.",
};
