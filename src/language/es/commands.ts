import type { commands as english } from "../en/commands.ts";
import type { Translation } from "../message.ts";

export const commands: Translation<typeof english> = {
  "about.wof": "Juega a la Ruleta de la Fortuna",
  "about.wof.start": "Inicia una partida en este canal",
  "about.wof.start.mode": "Qué juego (por defecto: Clásico)",
  "about.wof.start.player2": "Alguien con quien jugar",
  "about.wof.start.player3": "Alguien más con quien jugar",
  "about.wof.start.seats": "Cuántos juegan (por defecto: 3, o 2 en Relámpago)",
  "about.wof.start.computers": "Cuántos jugadores de IA añadir",
  "about.wof.start.level": "El nivel de la IA (por defecto: normal)",
  "about.wof.start.rounds": "Terminar la partida tras este número de rondas",
  "about.wof.start.puzzles": "El paquete de paneles (por defecto: el del servidor)",
  "about.wof.start.wheel": "La ruleta con la que jugar",
  "about.wof.start.teams": "Jugar con este número de equipos, de hasta 25 miembros cada uno",
  "about.wof.host": "Presenta una partida con paneles que escribes tú",
  "about.wof.join": "Únete a la partida de este canal",
  "about.wof.skip": "Muestra la respuesta y pasa al siguiente panel (presentadores y moderadores)",
  "about.wof.leave": "Sal de la partida y que los demás sigan jugando",
  "about.wof.board": "Vuelve a publicar el tablero",
  "about.wof.help": "Cómo se juega a cada modo",
  "about.wof.stop": "Termina la partida de este canal (presentadores y moderadores)",
  "about.wof.kick": "Expulsa a alguien de la partida de este canal (presentadores y moderadores)",
  "about.wof.kick.member": "A quién expulsar. No podrá volver a esta partida",
  "about.wof.daily": "Juega el reto de hoy en privado",
  "about.wof.forget": "Borra lo que el bot guarda sobre ti aquí",
  "about.letter": "Pide una letra después de girar",
  "about.letter.letter": "Una consonante (en Solitario, cualquier letra)",
  "about.menu": "Haz tu jugada con su número del menú",
  "about.menu.option": "0 terminar, 1 resolver, 2 girar, 3 comprar vocal",
  "about.quit": "Menú 0: termina la partida para todos, o sal de ella si no puedes terminarla",
  "about.solve": "Menú 1: resuelve el panel",
  "about.solve.answer": "La frase completa",
  "about.spin": "Menú 2: gira la ruleta y luego pide una letra",
  "about.vowel": "Menú 3: compra una vocal",
  "about.vowel.letter": "Una vocal",
  "help.privacy": `## Privacidad
No puedo leer el chat. Solo veo los comandos, botones y archivos que usas conmigo.
En cada servidor guardo tu ID de Discord y tu nombre visible junto con tus partidas, tu clasificación y tu reto diario, y los paneles que escribes al presentar. Nada de eso se muestra en otro servidor, y tus respuestas nunca se guardan.
\`/wof forget\` borra lo que guardo sobre ti aquí. Si ya saliste de un servidor, pide a quien gestiona este bot que borre tus datos. Al quitarme de un servidor se borran todos sus datos.`,
  "help.policy": "Política de privacidad completa: {link}",

  "forget.ask":
    "¿Quieres que te olvide aquí? Se borrarán tu clasificación, tu racha y tu reto diario, además de los paneles que escribiste y los archivos que aún no has guardado. Saldrás de todas las partidas de aquí y **las que presentes terminarán**. No se puede deshacer.",
  "forget.confirm": "Olvídame",
  "forget.cancel": "Cancelar",
  "forget.kept": "De acuerdo, no se ha borrado nada.",
};
