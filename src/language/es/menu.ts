import type { menu as english } from "../en/menu.ts";
import type { Translation } from "../message.ts";

export const menu: Translation<typeof english> = {
  "button.daily": "Reto diario",
  "button.alone": "Jugar a solas",
  "button.computer": "Contra la máquina",
  "button.friends": "Jugar con amigos",
  "button.crowd": "Todos a la vez",
  "button.help": "Cómo se juega",
  "button.play": "Jugar",
  "button.oneMore": "Otra más",
  "button.gameNight": "Noche de juegos",
  "button.privacy": "Privacidad",
  "about.wof.play": "Elige un juego y empieza a jugar",
  "play.welcome":
    "## 🎡 Wheel of Fortune\nGira la ruleta, pide letras y adivina la frase oculta. ¿Cómo quieres jugar?",
  "play.streak": "🔥 Tu racha diaria: **{days, plural, one {# día} other {# días}}**",
  "play.noStreak": "¡Resuelve el reto diario para empezar una racha!",
  "help.basics":
    "## Cómo se juega\n1. Adivina la frase oculta. La pista te dice de qué se trata.\n2. **Gira** y pide una consonante. Ganas la cantidad por cada vez que aparezca.\n3. ¿Sin ideas? **Compra una vocal** con lo que has ganado.\n4. Un fallo, Quiebra o Pierde turno le pasa el turno al siguiente.\n5. ¿Ya la sabes? **Resuelve** y quédate con tu dinero. ¡Gana quien más tenga!",
  "help.sample.hint": "COMIDA",
  "help.sample.phrase": "TOSTADA CON TOMATE",
  "select.mode.classic": "Por turnos: gira, pide letras y resuelve. Unos 4 minutos por ronda",
  "select.mode.blitz": "Un duelo rápido para dos, con premios pequeños. Unos 3 minutos por ronda",
  "select.mode.solo": "Solo tú, una frase y cinco fichas. Unos 3 minutos",
  "select.mode.show": "El concurso completo: pulsadores, rondas y panel final. Unos 15 minutos",
  "select.mode.fair": "El Clásico con sorpresas: robos, dobles y un bote. Unos 4 minutos por ronda",
  "select.mode.crowd": "Las letras salen una a una y todos corren a responder. Un minuto por ronda",
  "select.mode.together":
    "Una frase para todo el canal. Pásate cuando quieras, durante minutos o días",
  "help.mode.classic":
    "De 2 a 8 jugadores. Gira y pide una consonante, compra una vocal por $50 o resuelve. Sigues hasta que falles. Solo quien resuelve se queda con lo ganado en la ronda, y la Quiebra lo borra.\n¿Prefieres escribir? Usa `/spin`, `/letter`, `/vowel`, `/menu`, `/solve` y `/quit`. ¿Llegas tarde? Con `/wof join` entras en la siguiente ronda.",
  "help.mode.blitz":
    "La ruleta paga de $1 a $20 y una vocal cuesta $25. Lo que ganas queda a salvo al acabar tu turno, salvo que antes caigas en Quiebra. Resolver da $5 por cada palabra aún incompleta.",
  "help.mode.solo":
    "Gira para sumar puntos y pide cualquier letra, también vocales. Un fallo, una respuesta incorrecta o la Quiebra cuestan una ficha. Si resuelves, tus puntos se multiplican por las fichas que te queden.\nEl reto diario se juega igual, una vez al día, con 500 puntos extra por cada letra aún oculta.",
  "help.mode.show":
    "De 2 a 8 jugadores. Primero hay dos pruebas de velocidad: pulsa mientras salen las letras. Luego, tres rondas con la ruleta, con vocales a $250. Quien vaya en cabeza juega el panel final contra reloj.",
  "help.mode.fair":
    "Tres rondas, vocales a $100 y cinco sorpresas en la ruleta:\n- **Turno extra** te salva de tu próximo fallo.\n- **Doble** duplica tu dinero de la ronda si aciertas.\n- **Robo** le quita la mitad al rival más rico si aciertas.\n- **Vocal gratis** es justo eso.\n- **Bote** te da, si aciertas, $1000 y todo lo que se ha llevado la Quiebra.",
  "help.mode.crowd":
    "Sin turnos y sin apuntarse. Pulsa Resolver en cuanto sepas la respuesta: solo tú ves si has acertado. Cuanto antes aciertes, más ganas. Tienes tres intentos por ronda.",
  "help.mode.together":
    "Sin turnos, sin reloj y sin avisos. Gira y pide cualquier letra: las consonantes pagan la cantidad por cada acierto. Luego deja jugar a otra persona o vuelve en 10 minutos. Tienes tres intentos para resolver cada frase. Quien resuelve gana $1000, más $500 por cada letra aún oculta.",
  "help.gameNight":
    "## Noche de juegos\n**Presenta tú.** `/wof host` usa tus propias frases secretas. Escríbelas o elige con `puzzles` un paquete ya preparado.\n**Por equipos.** Añade `teams` a `/wof start` o a `/wof host`. Se gira por turnos y cualquiera del equipo puede resolver.\n**Ten el control.** Quien presenta y los moderadores tienen `/wof pause`, `/wof skip`, `/wof kick` y `/wof stop`.\n**¿No ves el panel?** `/wof board` lo trae de vuelta. Mira quién va en cabeza con `/wof leaderboard`.",
  "board.playersOnly":
    "Solo quienes juegan pueden cambiar el aspecto del panel. Puedes empezar tu partida con `/wof play`.",
  "play.started": "¡A jugar! 🎡 La partida está en el canal.",
  "play.onlyPrivate":
    "Aquí solo tú ves mis mensajes, así que estos son los juegos para una persona.",
  "about.wof.start.style": "Mostrar el panel como texto o como imagen",
  "about.wof.start.pace": "A qué ritmo aparecen las letras cuando juegan todos a la vez",
  "about.wof.host.language": "El idioma de tus paneles (por defecto, el del servidor)",
  "about.wof.host.puzzles": "Jugar un paquete guardado en su orden, en vez de escribir los paneles",
  "about.wof.pause": "Pausar la partida de este canal (quien presenta y moderadores)",
  "about.wof.resume": "Reanudar una partida en pausa",
  "pace.slow": "lento",
  "pace.normal": "normal",
  "pace.fast": "rápido",
  "start.noPace": "En {mode} no se elige el ritmo. Quita `pace` o elige otro `mode`.",
  "busy.together":
    "En este canal ya hay un panel abierto a todos: `/wof board` lo muestra. Empieza tu partida en un hilo o juega por tu cuenta con `/wof play`.",
  "host.needsRole":
    "En este servidor solo pueden presentar los moderadores y quienes tienen el rol de presentador. Pídeselo a un admin o empieza una partida normal con `/wof play`.",
  "button.finish": "0 Acabar",
  "button.picture": "Imagen",
  "button.text": "Texto",
  "button.pause": "Pausar",
  "button.resume": "Reanudar",
  "board.paused":
    "⏸️ **En pausa.** El reloj se detiene hasta que quien presenta o un moderador pulse Reanudar.",
  "lobby.scheduled": "¡Es hora de jugar!",
  "lobby.countdown": "La partida empieza <t:{at}:R>. ¡Atentos!",
  "lobby.openBegin":
    "La partida empieza cuando {leader} pulse Empezar. Esta sala se cierra <t:{at}:R>.",
  "lobby.openToAll": "Puede jugar todo el canal.",
  "lobby.ready": "**Listos** ({count, number}): {members}{more, plural, =0 {} other { y # más}}",
  "select.lobby.mode": "Cambiar el modo",
  "select.lobby.theme": "Elige un tema",
  "select.lobby.rounds": "¿Cuántas rondas?",
  "select.lobby.seats": "¿Cuántos jugadores?",
  "select.puzzles": "{count, plural, one {# panel} other {# paneles}}",
  "select.rounds": "{count, plural, one {# ronda} other {# rondas}}",
  "select.endless": "Sin límite de rondas",
  "select.seats": "{count, plural, one {# jugador} other {# jugadores}}",
  "ending.bestSolve":
    "✨ El mejor momento: {name} resolvió con {hidden} de {letters} letras aún ocultas.",
  "ending.bestLetter": "✨ El mejor momento: {name} ganó {amount} con la letra {letter}.",
  "ending.ranks": "📈 Clasificación ({mode}): {players}",
  "ending.rank": "{name} **n.º {rank}**",
  "ending.moreRanks": "… Mira tu puesto con `/wof stats`.",
  "crowd.nearMiss": "¡Casi! Falla una letra.",
  "crowd.freeNearMiss": "¡Casi! Falla una letra, y este intento no cuenta.",
  "crowd.triesLeft":
    "{left, plural, =0 {No te quedan intentos en este panel} one {Te queda # intento} other {Te quedan # intentos}}.",
  "crowd.rank":
    "Eres el **n.º {inPuzzle}** en resolverlo, y vas en el **puesto {inGame}** de {players}.",
  "together.pick":
    "¡Te ha salido **{amount}**! Di cualquier letra. Una consonante gana eso por cada vez que aparezca.",
  "about.wof.start.category": "Jugar solo esta categoría del paquete, como comida o cine",
  "unranked.oneMoved":
    "Esta partida no cuenta para la clasificación, porque solo llegó a jugar una persona.",
  "together.called":
    "¡Jugada hecha! Mira el resultado en el panel. Podrás volver a girar cuando juegue otra persona, y resolver cuando quieras.",
  "quit.notInCharge":
    "Solo quien empezó esta partida o un moderador puede terminarla. Puedes jugar o simplemente mirar.",
  "ending.quicker": "En caso de empate, gana quien respondió antes.",
};
