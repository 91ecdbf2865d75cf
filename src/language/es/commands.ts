import type { commands as english } from "../en/commands.ts";
import type { Translation } from "../message.ts";

export const commands: Translation<typeof english> = {
  "about.wof": "Juega a la Ruleta de la Fortuna",
  "about.wof.start": "Inicia una partida en este canal",
  "about.wof.start.mode": "Qué juego (por defecto: Clásico)",
  "about.wof.start.player2": "Un miembro para el segundo asiento",
  "about.wof.start.player3": "Un miembro para el tercer asiento",
  "about.wof.start.seats": "Cuántos juegan (por defecto: 3, o 2 en Relámpago)",
  "about.wof.start.computers": "Cuántos asientos ocupa la IA",
  "about.wof.start.level": "El nivel de la IA (por defecto: normal)",
  "about.wof.start.rounds": "Terminar la partida tras este número de rondas",
  "about.wof.start.puzzles": "El paquete de paneles (por defecto: el del servidor)",
  "about.wof.start.wheel": "La ruleta con la que jugar",
  "about.wof.start.teams": "Jugar con este número de equipos, de hasta 25 miembros cada uno",
  "about.wof.host": "Presenta una partida con paneles que escribes tú",
  "about.wof.join": "Toma asiento en la sala o la partida de este canal",
  "about.wof.skip": "Muestra la respuesta y pasa al siguiente panel (presentadores y moderadores)",
  "about.wof.leave": "Deja tu asiento y que los demás sigan jugando",
  "about.wof.board": "Vuelve a publicar el tablero",
  "about.wof.help": "Cómo se juega a cada modo",
  "about.wof.stop": "Termina la partida de este canal (presentadores y moderadores)",
  "about.wof.kick": "Expulsa a alguien de la partida de este canal (presentadores y moderadores)",
  "about.wof.kick.member": "A quién expulsar. No podrá volver a esta partida",
  "about.wof.daily": "Juega el reto de hoy en privado",
  "about.wof.forget": "Borra lo que el bot guarda sobre ti en este servidor",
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
  "help.playing": `## La Ruleta de la Fortuna
Descubre la frase oculta letra a letra y resuélvela. Empieza con \`/wof start\`; añade \`computers:2\` para jugar ya mismo.
### En tu turno
Usa los botones del tablero, \`/menu\` o estos comandos:
**0** \`/quit\` termina la partida. Con \`/wof leave\` solo dejas tu asiento.
**1** \`/solve\` sirve para decir la frase completa.
**2** \`/spin\` y luego \`/letter\`: ganas el valor de la casilla por cada vez que aparezca tu consonante.
**3** \`/vowel\` compra una vocal.
Con un fallo, QUIEBRA o PIERDE\\_TURNO, le toca al siguiente.
### Modos
Elige uno con la opción \`mode\`. La IA puede ocupar asientos, con \`level\` fácil, normal o difícil.
**Clásico** (de 2 a 8 asientos): las vocales cuestan $50 y solo quien resuelve conserva su dinero de la ronda.
**Relámpago** (2 asientos): las casillas valen de $1 a $20. El dinero del turno va a tu saldo cuando el turno pasa (QUIEBRA lo borra antes), las vocales cuestan $25 y resolver da $5 por cada palabra incompleta.
**Solitario**: pide cualquier letra, también vocales. Un fallo, una respuesta incorrecta o QUIEBRA cuesta una de tus 5 fichas. Tu puntuación es puntos x fichas restantes.
**Concurso** (de 2 a 8 asientos): dos duelos con pulsador, tres rondas con vocales a $250, y quien va en cabeza juega la ronda final.
**Reto diario** (\`/wof daily\`): un panel privado de Solitario al día, el mismo para todo el servidor. Resolver suma 500 puntos por cada letra aún oculta. Una vez empezado, sigue abierto hasta las 0:15.`,
  "help.together": `### La Feria
Tres rondas de Clásico con vocales a $100 y cinco casillas más:
**TURNO\\_EXTRA**: un turno extra (guardas hasta 2), que se usa automáticamente tras un fallo o PIERDE\\_TURNO.
**DOBLE**: un acierto duplica tu dinero de la ronda.
**ROBO**: un acierto le quita la mitad del dinero de la ronda al rival que más tiene.
**VOCAL\\_GRATIS**: pide una vocal sin pagar ni arriesgar.
**BOTE**: un acierto se lleva el bote: $1000 y todo lo que haya quitado QUIEBRA.
### Noche de juegos
**Multitud** (\`mode:crowd\`): todos responden en privado, con tres intentos por ronda, mientras aparecen las letras. Cuanto antes aciertes, más ganas.
**Equipos** (de \`teams:2\` a 4): los miembros se turnan para girar y cualquiera puede resolver. Entra cuando quieras con \`/wof join\`. Quien llega juega desde la siguiente ronda. Fallar fuera de turno solo te bloquea a ti, en esa ronda.
**Presentar** (\`/wof host\`): escribe tus propios paneles secretos. \`/wof skip\` pasa al siguiente.
¿Llegas tarde? En Clásico y La Feria, \`/wof join\` te da asiento desde la siguiente ronda.
### Más
\`/wof board\` vuelve a mostrar el tablero. Con \`/wof stop\`, quien presenta o modera puede terminar una partida. \`/wof kick\` expulsa a una persona.
\`/wof leaderboard\` y \`/wof stats\` cuentan Solitario, el reto diario y las partidas en las que jugaron dos o más personas, salvo las que tienen presentador o una ruleta poco habitual. Para ganar hay que sumar más de 0, y Solitario requiere un paquete de 50 o más.
\`/wof forget\` borra lo que el bot guarda sobre ti aquí. Los administradores gestionan los paneles y el idioma con \`/wof-admin\`.`,
  "help.privacy": `## Privacidad
No puedo leer el chat. Solo veo los comandos, botones y archivos que usas conmigo.
En cada servidor guardo tu ID de Discord y tu nombre visible junto con tus partidas, tu clasificación y tu reto diario, y los paneles que escribes al presentar. Nada de eso se muestra en otro servidor, y tus respuestas nunca se guardan.
\`/wof forget\` borra lo que guardo sobre ti aquí. Si ya saliste de un servidor, pide a quien gestiona este bot que borre tus datos. Al quitarme de un servidor se borran todos sus datos.`,
  "help.policy": "Política de privacidad completa: {link}",

  "forget.ask":
    "¿Quieres que te olvide en este servidor? Se borrarán tu clasificación, tu racha y tu reto diario, además de los paneles que escribiste y los archivos que aún no has guardado. Saldrás de todas las partidas de aquí y **las que presentes terminarán**. No se puede deshacer.",
  "forget.confirm": "Olvídame",
  "forget.cancel": "Cancelar",
  "forget.kept": "De acuerdo, no se ha borrado nada.",
};
