import type { matches as english } from "../en/matches.ts";
import type { Translation } from "../message.ts";

export const matches: Translation<typeof english> = {
  "button.quit": "0 Terminar",
  "button.solve": "1 Resolver",
  "button.spin": "2 Girar",
  "button.buyVowel": "3 Comprar vocal",
  "button.back": "Atrás",
  "button.buzz": "Pulsar",
  "button.playAgain": "Jugar otra vez",
  "button.nextPuzzle": "Siguiente panel",
  "button.rematch": "Revancha",
  "button.end": "Terminar la partida",
  "button.justLeave": "Solo salir",
  "button.goBack": "Volver",
  "button.join": "Unirse",
  "button.joinTeam": "Unirse a {team}",
  "button.leave": "Salir",
  "button.addComputer": "Añadir IA",
  "button.begin": "Empezar",
  "button.cancel": "Cancelar",
  "button.editPuzzles": "Editar los paneles",
  "select.letters": "Pide una letra: de la {first} a la {last}",
  "modal.solve.title": "Resuelve el panel",
  "modal.solve.label": "Tu respuesta",
  "modal.solve.placeholder": "No importan las mayúsculas, las tildes ni los signos de puntuación",
  "modal.solve.placeholderExact": "No importan las mayúsculas ni los signos de puntuación",
  "modal.host.title": "Presenta una partida",
  "modal.host.label": "Tus paneles",
  "modal.host.description":
    "Hasta {most} líneas de categoría:frase, o solo la frase. Quedan en secreto y se juegan en orden.",
  "modal.host.placeholder": "Comida:Arroz con leche\nLa cima de la montaña",
  "computer.names":
    "Chispa (IA), Tuerca (IA), Píxel (IA), Rayo (IA), Pila (IA), Tecla (IA), Voltio (IA), Imán (IA)",
  "reply.done": "Listo.",
  "reply.late": "Listo. ¡Perdón por la espera!",
  "reply.tooLateToOpen": "Tardé demasiado en abrirlo. Inténtalo de nuevo.",
  "board.asItStands": "Así va la partida.",
  "board.continued": "Continúa más abajo.",
  "board.deadline": "El tiempo se acaba <t:{at}:R>.",
  "board.firstLetter": "La primera letra aparece <t:{at}:R>.",
  "board.hostedBy": "Presenta: {host}",
  "board.seatNumber": "**{number}** es {name}",
  "called.seated": "{players}: ¡a jugar, que empieza la partida!",
  "called.rematch": "{players}, ¡hay revancha!",
  "unranked.hosted": "No puntuable: partida con presentador.",
  "unranked.wheel": "No puntuable: ruleta personalizada.",
  "unranked.smallPack":
    "No puntuable: para jugar en solitario hace falta un paquete de {least} paneles o más.",
  "unranked.alone": "No puntuable: tienen que jugar al menos dos personas.",
  "unranked.result": "Esta partida no cuenta para la clasificación.",
  "lobby.opened": "¡{name} quiere jugar!",
  "lobby.hosting": "¡{name} presenta una partida!",
  "lobby.joined": "{name} se unió.",
  "lobby.left": "{name} salió.",
  "lobby.kicked": "{name} queda fuera de la partida.",
  "lobby.heading":
    "**La Ruleta de la Fortuna: {mode}**{rounds, plural, =0 {} one {, # ronda} other {, # rondas}}, con el paquete {pack}",
  "lobby.hiddenHeading":
    "**La Ruleta de la Fortuna: {mode}**{rounds, plural, =0 {} one {, # ronda} other {, # rondas}}, con un paquete oculto",
  "lobby.hostedHeading":
    "**La Ruleta de la Fortuna: {mode}**, con {count, plural, one {# panel} other {# paneles}} de {host}",
  "lobby.computer": "{name}, nivel {level}",
  "lobby.openSeat": "plaza libre",
  "lobby.team": "**{team}** ({count, number}): {members}{more, plural, =0 {} other { y # más}}",
  "lobby.emptyTeam": "**{team}**: *nadie todavía*",
  "lobby.seatsBegin":
    "La partida empieza cuando estén todos o cuando {leader} pulse Empezar. La sala se cierra <t:{at}:R>.",
  "lobby.teamsBegin":
    "La partida empieza cuando {leader} pulse Empezar, y después aún puede unirse más gente. La sala se cierra <t:{at}:R>.",
  "lobby.cancelled": "La partida se canceló.",
  "lobby.expired": "La partida no empezó a tiempo, así que su sala se cerró.",
  "lobby.deserted": "Todos salieron, así que la sala se cerró.",
  "lobby.stopped": "Se detuvo la partida.",
  "lobby.startAnother": "Inicia otra con `/wof play`.",
  "lobby.alreadyBegun":
    "Esta partida ya empezó. Puedes verla con `/wof board` o unirte con `/wof join`.",
  "lobby.alreadySeated": "¡Ya estás dentro! Solo esperamos a los demás.",
  "lobby.alreadyOnTeam": "Ya estás en un equipo. Para cambiar, pulsa el botón de otro.",
  "lobby.notSeated": "Todavía no te has unido. Pulsa Unirse para jugar.",
  "lobby.notLeader":
    "Eso solo puede hacerlo la primera persona de la sala, quien presenta o un moderador. Tú puedes pulsar Unirse o Salir.",
  "lobby.tooFewPlayers":
    "Esta partida necesita a alguien más. Espera a que llegue, o pulsa Añadir IA.",
  "lobby.tooFewTeams":
    "Hacen falta dos equipos con al menos un miembro. Espera a que alguien pulse Unirse.",
  "lobby.needsPerson": "¡Hace falta al menos una persona! Espera a que alguien pulse Unirse.",
  "lobby.teamFull": "Ese equipo está lleno, con {most} miembros. Únete a otro.",
  "lobby.teamsFull":
    "Todos los equipos están llenos, con {most} miembros. Únete cuando alguien salga.",
  "start.bot": "Los bots no pueden jugar. Para jugar contra la IA, usa `computers`.",
  "start.stranger":
    "Solo pueden jugar los miembros de este servidor. Elige a alguien que esté aquí.",
  "start.seatedTwice":
    "Nadie puede jugar dos veces. Tú ya estás dentro, así que elige solo a los demás.",
  "start.exactSeats":
    "El modo {mode} es para {most, plural, one {# jugador} other {# jugadores}}. Cambia `seats` u omítelo.",
  "start.seatRange":
    "El modo {mode} admite de {fewest} a {most} jugadores. Cambia `seats` u omítelo.",
  "start.tooManyPlayers":
    "Contándote a ti, son {players} jugadores, pero esta partida de {mode} es para {seats, number}. Indica menos miembros o menos IA.",
  "start.raiseSeats":
    "Contándote a ti, son {players} jugadores, pero esta partida de {mode} es para {seats, number}. Indica menos miembros o menos IA, o aumenta `seats`.",
  "start.noSeats":
    "En el modo {mode} puede jugar cualquiera, así que no hay plazas que llenar. Omite `seats`, `computers`, `player2` y `player3`.",
  "start.noTeams": "El modo {mode} no se juega por equipos. Omite `teams` o elige otro `mode`.",
  "start.seatsAndTeams": "Una partida por equipos no necesita `seats`. Omítelo.",
  "start.tooManyComputers":
    "Cada IA ocupa un equipo entero, y debe quedar uno para las personas. Pon `computers` en {most} como máximo, o aumenta `teams`.",
  "start.fixedRounds": "El modo {mode} siempre es de un solo panel. Omite `rounds`.",
  "start.wheel": "El modo {mode} no usa ninguna de las casillas de esta ruleta. Elige otra.",
  "start.packTooSmall":
    "Esta partida necesita {needed, plural, one {# panel} other {# paneles}}, y ese paquete solo tiene {count}. Elige un paquete más grande o reduce `rounds`.",
  "busy.seated":
    "Este canal ya tiene una partida. Estás en ella: puedes verla con `/wof board` y salir con `/wof leave`.",
  "busy.hosting":
    "Este canal ya tiene una partida. La presentas tú: puedes verla con `/wof board` y terminarla con `/wof stop`.",
  "busy.lobby": "Este canal ya tiene una partida. ¡Aún estás a tiempo de entrar con `/wof join`!",
  "busy.joinable":
    "Este canal ya tiene una partida. Participa con `/wof join`, o inicia la tuya en otro canal o en un hilo.",
  "busy.crowd": "Este canal ya tiene una partida. Cualquiera puede jugar: responde con `/solve`.",
  "busy.elsewhere":
    "Este canal ya tiene una partida. Inicia la tuya en otro canal o en un hilo, o prueba `/wof daily`.",
  "busy.idle":
    "Este canal ya tiene una partida. Si su único participante sigue sin jugar, podrás iniciar la tuya <t:{at}:R>.",
  "host.cannotPlay":
    "Tú escribiste estos paneles, así que no puedes jugar. `/wof skip` pasa al siguiente y `/wof stop` termina la partida.",
  "host.tooFew":
    "El modo {mode} necesita al menos {needed} paneles, y escribiste {count}. Añade más o presenta otro `mode`.",
  "host.onePuzzle":
    "El modo {mode} siempre es de un solo panel. Deja una línea o presenta otro `mode`.",
  "host.line": "**Línea {line}:** {problem}",
  "host.obscene":
    "**{puzzle}** tiene una palabra que no voy a publicar. Cámbiala o pide a alguien de moderación que presente la partida.",
  "host.kept": "Nadie ha visto tus paneles, y guardé lo que escribiste.",
  "host.notKept":
    "Ahora mismo no puedo acceder a mi almacenamiento. Si no se abre ninguna partida, copia tus paneles de aquí y vuelve a usar `/wof host`.",
  "match.repeated": "Eso ya se hizo.",
  "match.noGame":
    "No hay ninguna partida en este canal. Inicia una con `/wof play`. Para el reto diario, usa sus botones.",
  "match.gameGone":
    "Esa partida ya terminó. Inicia otra con `/wof play`, o busca una más reciente con `/wof board`.",
  "match.stale": "Ese tablero ya no está al día. Usa el más reciente, o pídelo con `/wof board`.",
  "match.notBegun":
    "La partida aún no ha empezado. Usa los botones de la sala para unirte, salir, empezar o cancelar.",
  "match.cannotStop":
    "Para detener una partida necesitas el permiso **Gestionar mensajes** o **Gestionar servidor**, o ser quien la presenta. Los jugadores pueden usar `/quit` o `/wof leave`.",
  "match.cannotSkip":
    "Para saltar un panel necesitas el permiso **Gestionar mensajes** o **Gestionar servidor**, o ser quien presenta la partida.",
  "match.justDealt":
    "Acaba de salir un panel nuevo, así que lo he dejado. Para saltarlo también, usa `/wof skip` otra vez.",
  "match.cleared": "Un moderador borró la partida de este canal. Inicia otra con `/wof start`.",
  "kick.notAllowed":
    "Para expulsar a alguien necesitas el permiso **Gestionar mensajes** o **Gestionar servidor**, o ser quien presenta la partida.",
  "kick.self": "¡Eres tú! Para salir de la partida, usa `/wof leave`.",
  "kick.host": "Es quien presenta la partida. Para terminarla, usa `/wof stop`.",
  "kick.banned": "Te han sacado de esta partida. Puedes unirte a la siguiente.",
  "match.menu": "Elige 0 para terminar, 1 para resolver, 2 para girar o 3 para comprar una vocal.",
  "match.advised": "{reason} {advice}",
  "advice.join": "Pulsa Unirse o usa `/wof join` para participar.",
  "advice.nextGame": "Únete a la próxima o, mientras tanto, prueba `/wof daily`.",
  "advice.leave": "Para salir de la partida, usa `/wof leave`.",
  "advice.goOn": "Usa los botones del tablero para seguir, o `/quit` para terminar.",
  "advice.letter": "Elige una en el tablero o usa `/letter`.",
  "advice.spin": "Usa `/spin`.",
  "advice.spinOrBuy": "Usa `/spin`, o `/vowel` para comprar una vocal.",
  "advice.buying": "Estás comprando una vocal: elige una o usa `/vowel`.",
  "crowd.right": "¡Correcto! Ganarás **{amount}** cuando termine la ronda. Guarda el secreto.",
  "crowd.wrong": "No es eso.",
  "quit.giveUp": "¿Te rindes con este panel? Cuenta como derrota.",
  "quit.endOrLeave": "¿Terminar la partida para todos, o solo salir y que los demás sigan jugando?",
  "quit.endEitherWay": "¿Terminar la partida? Sin ti no quedaría gente suficiente.",
  "quit.endOnly": "¿Terminar la partida para todos?",
  "quit.leaveOnly": "¿Salir de esta partida? Los demás seguirán jugando.",
  "quit.stayed": "La partida sigue. ¡De vuelta al tablero!",
  "forget.done":
    "Listo. Borré tus resultados y tu reto diario, y te saqué de todas las partidas de aquí.",
  "called.starting": "{players}, ¡la partida está a punto de empezar!",
  "lobby.tooManyWaiting":
    "Así solo hay sitio para {seats}, y ya se han unido {players}. Elige algo más grande.",
  "lobby.full": "Esta partida está llena. Puedes unirte a la siguiente.",
  "pause.notAllowed": "Solo quien presenta la partida o un moderador puede pausarla o reanudarla.",
  "pause.already": "La partida ya está en pausa.",
  "pause.notPaused": "La partida no está en pausa. ¡A jugar!",
  "pause.isPaused":
    "La partida está en pausa. Podrás jugar cuando quien la presenta o un moderador pulse **Reanudar**.",
  "host.packLanguage":
    "Ese paquete tiene su propio idioma: {language}. Quita `language`, que es para los paneles que escribes tú.",
  "pause.inDm": "⏸️ **En pausa.** Pulsa Reanudar cuando quieras seguir.",
};
