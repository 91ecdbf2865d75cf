import type { standings as english } from "../en/standings.ts";
import type { Translation } from "../message.ts";

export const standings: Translation<typeof english> = {
  "about.stats": "Muestra las estadísticas de un miembro aquí",
  "about.stats.member": "De quién (por defecto: las tuyas)",
  "about.leaderboard": "Muestra a los mejores jugadores de aquí",
  "about.leaderboard.mode": "Qué juego (por defecto: Clásico o, si no, el más jugado)",
  "about.leaderboard.period": "De qué periodo (por defecto: desde siempre)",
  "period.all": "desde siempre",
  "period.month": "este mes",
  "period.week": "esta semana",
  "period.today": "hoy",
  "leaderboard.title": "Clasificación del modo {league}",
  "leaderboard.periodTitle": "Clasificación del modo {league}: {period}",
  "leaderboard.empty": "Aún no hay nadie en la clasificación.",
  "leaderboard.own":
    "{name} ocupa el puesto **{rank, number}** de {outOf, number}, con {wins, plural, one {# victoria} other {# victorias}}.",
  "leaderboard.unranked": "Aún no estás en esta clasificación.",
  "leaderboard.bestToday": "MEJORES PUNTUACIONES DE HOY",
  "standing.player": "Nombre",
  "standing.games": "Partidas",
  "standing.wins": "Victorias",
  "standing.winnings": "Ganancias",
  "standing.totalScore": "Punt. total",
  "standing.streak": "Racha",
  "standing.bestScore": "Mejor puntuación",
  "standing.bestRound": "Mejor ronda",
  "standing.bestStreak": "Mejor racha",
  "stats.title": "Estadísticas de {name}",
  "stats.rank": "{rank, number}.º de {outOf, number}",
  "stats.empty": "{name} aún no tiene partidas puntuables aquí.",
  "stats.order":
    "La clasificación de este servidor va por victorias, y luego por ganancias o puntuación.",
  "reset.askAll":
    "¿Borrar los resultados de todos en este servidor, en todos los modos y periodos, junto con sus rachas? No se puede deshacer.",
  "reset.askMember":
    "¿Borrar los resultados de {name}, en todos los modos y periodos, junto con su racha? También se borra su reto diario. No se puede deshacer.",
  "reset.confirm": "Borrar resultados",
  "reset.cancel": "Conservarlos",
  "reset.done": "Se borraron los resultados.",
  "reset.kept": "Los resultados se quedan como están.",
  "reset.repeated": "Esos resultados ya se habían borrado. No se borró nada más.",
  "reset.expired": "Ese botón caducó, así que no borró nada. Vuelve a usar `/wof-admin reset`.",
  "daily.title": "RETO DIARIO - {date}",
  "daily.resumed": "Aquí tienes tu reto diario, tal como lo dejaste.",
  "daily.next": "El próximo reto llega <t:{at}:R>.",
  "daily.ready": "¡Ya hay un reto nuevo! Juégalo con `/wof daily`.",
  "daily.closes":
    "Este reto cierra <t:{at}:R>. Después tendrás {minutes, number} minutos más para terminarlo.",
  "daily.lastChance": "Este es el reto de ayer. Tu tiempo para terminarlo se acaba <t:{at}:R>.",
  "daily.share": "Compartir",
  "daily.sharedWin": "{name} resolvió el reto diario del {date}. Puntuación: **{score}**",
  "daily.sharedLoss": "{name} no resolvió el reto diario del {date}. Puntuación: **{score}**",
  "daily.spent": "Ya usaste tu intento de hoy. ¡Vuelve mañana para un reto nuevo!",
  "daily.stale": "Ese tablero de tu reto ya no está al día. Abre el más reciente con `/wof daily`.",
  "daily.closed": "Ese reto diario ya cerró. Abre el de hoy con `/wof daily`.",
  "daily.closedOn":
    "Ese reto diario ya cerró. La respuesta era **{answer}**. Abre el de hoy con `/wof daily`.",
  "mode.all": "Todos los modos",
  "period.last-week": "la semana pasada",
  "period.last-month": "el mes pasado",
  "about.champions": "Muestra a los campeones de cada semana y cada mes",
  "champions.title": "Campeones",
  "champions.empty": "Aún no hay campeón. ¡Gana unas partidas esta semana y podrías ser tú!",
  "champions.rule":
    "El título es para quien más gana. Cuentan el reto diario y todos los modos salvo Solitario.",
  "champions.week":
    "🏆 Título de la semana del {date}: {names}, con {wins, plural, one {# victoria} other {# victorias}}",
  "champions.month":
    "👑 Título de {date}: {names}, con {wins, plural, one {# victoria} other {# victorias}}",
  "about.admin.export.standings": "La clasificación de todos en un archivo CSV",
  "standings.exported": "Aquí tienes la clasificación histórica de este servidor.",
  "daily.rank": "🏅 Tu puesto por ahora: **{rank, number}** de {solvers, number}",
  "dailyPost.title": "🎡 Reto diario: {date}",
  "dailyPost.answer": "La respuesta de ayer era **{answer}**.",
  "dailyPost.answerLater":
    "La respuesta de ayer sigue en secreto: puede que alguien aún esté jugando.",
  "dailyPost.streak": "🔥 La racha del servidor: **{days, plural, one {# día} other {# días}}**",
  "dailyPost.solvers":
    "{solvers, plural, =0 {Nadie lo ha resuelto aún. ¿Te animas?} other {Resuelto por **#** hasta ahora. ¿Y tú?}}",
  "champions.serversOnly":
    "Solo los servidores tienen campeones. `/wof leaderboard` muestra quién va ganando aquí.",
  "whatToPlay.all":
    "Para entrar en la clasificación, juega a `/wof daily` o empieza una partida con amigos desde `/wof play`.",
  "whatToPlay.daily": "Para entrar en la clasificación, juega el reto de hoy con `/wof daily`.",
  "whatToPlay.alone": "Para entrar en la clasificación, usa `/wof play` y pulsa **{button}**.",
  "whatToPlay.friends":
    "Para entrar en la clasificación, juega al modo **{mode}** con al menos otra persona. Empieza con `/wof play`.",
};
