import type { suggestions as english } from "../en/suggestions.ts";
import type { Translation } from "../message.ts";

export const suggestions: Translation<typeof english> = {
  "about.wof.suggest": "Propón un panel tuyo para este servidor",
  "about.review": "Revisa los paneles de los miembros (para admins y el rol de presentador)",
  "suggest.thanks":
    "¡Gracias! **{phrase}**, con la pista **{category}**, está pendiente de revisión. Si se aprueba, diré tu nombre cuando alguien lo resuelva, pero tú no podrás jugarlo.",
  "suggest.repeat": "Ya propusiste **{phrase}**. Sigue pendiente de revisión.",
  "suggest.memberFull":
    "Ya tienes {most, number} paneles en espera. Vuelve a enviar este cuando se revise alguno.",
  "suggest.serverFull":
    "Este servidor ya tiene {most, number} paneles en espera. Vuelve a enviar el tuyo cuando un admin haya revisado algunos.",
  "suggest.obscene":
    "Ese panel tiene una palabra que no voy a publicar. Cámbiala y prueba otra vez.",
  "suggest.onlyInServers":
    "Las propuestas son para el paquete de un servidor. Para jugar aquí con tus paneles, usa `/wof host`.",
  "daily.ownPuzzle":
    "El panel de hoy lo escribiste tú, ¡así que relájate y mira! Tu racha está a salvo hasta mañana.",
  "review.next":
    "De **{name}** ({count, number} en espera)\nPista: **{category}**\nRespuesta: **{phrase}**",
  "review.approve": "Aprobar",
  "review.edit": "Editar",
  "review.reject": "Rechazar",
  "review.later": "Más tarde",
  "review.rejected": "Rechazado.",
  "review.edited": "Cambiado. Apruébalo si ya está bien.",
  "review.gone": "Esa propuesta ya se revisó o se cambió.",
  "review.empty":
    "No hay paneles en espera. Los miembros pueden enviar los suyos con `/wof suggest`.",
  "review.waiting": "Paneles de miembros que esperan en `/wof-admin review`: {count, number}.",
  "review.notAllowed":
    "Solo pueden revisar quienes tienen **Gestionar servidor** o el rol de presentador. Puedes enviar un panel con `/wof suggest`.",
  "forget.credits": "Las propuestas aprobadas siguen en el juego, sin tu nombre.",
};
