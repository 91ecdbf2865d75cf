import type { schedules as english } from "../en/schedules.ts";
import type { Translation } from "../message.ts";

export const schedules: Translation<typeof english> = {
  "about.admin.schedule": "Publicaciones y partidas a horas fijas",
  "about.admin.schedule.add": "Programa la publicación diaria o una partida",
  "about.admin.schedule.what": "Publicación diaria o partida",
  "about.admin.schedule.time": "Por ejemplo 19:30, en la zona horaria del servidor",
  "about.admin.schedule.days": "Por ejemplo vie o lun,mié (por defecto: a diario)",
  "about.admin.schedule.channel": "Dónde (por defecto: este canal)",
  "about.admin.schedule.role": "Un rol al que avisar cada vez",
  "about.admin.schedule.mode": "Qué juego (por defecto: Multitud)",
  "about.admin.schedule.list": "Muestra los horarios de este servidor",
  "about.admin.schedule.remove": "Quita un horario",
  "select.schedule.daily": "Publicación diaria",
  "select.schedule.game": "Partida",
  "select.schedule.remove": "¿Cuál quito?",
  "schedule.everyDay": "todos los días",
  "schedule.next": "Próxima vez: {when}",
  "schedule.zone": "La zona horaria del servidor es {zone}. Cámbiala con `/wof-admin setup`.",
  "schedule.resume": "Reanudar el {number}",
  "schedule.removed": "Quitado: {schedule}",
  "schedule.none": "Aún no hay nada programado. Prueba `/wof-admin setup`.",
  "schedule.gone": "Ese horario ya se quitó.",
  "schedule.tooMany":
    "Un servidor puede tener {most, number} horarios. Haz sitio con `/wof-admin schedule remove`.",
  "schedule.badTime": "No entiendo **{typed}** como hora. Prueba `19:30` o `7:30pm`.",
  "schedule.badDays": "No entiendo **{typed}** como días. Prueba `fri`, `mon,wed` o `mon-fri`.",
  "schedule.gamesOnly":
    "`mode` y `puzzles` son solo para partidas. Elige el paquete del reto diario con `/wof-admin settings daily_puzzles:`.",
  "schedule.notEveryone":
    "No menciono a todo el servidor. Elige un rol voluntario, como un rol nuevo llamado Jugadores.",
  "schedule.cannotPing":
    "Ese rol no se puede mencionar. Permite que cualquiera lo mencione en **Ajustes del servidor > Roles**, o elige uno que lo permita, como un rol nuevo llamado Jugadores.",
  "schedule.noChannel": "No encuentro ese canal. Elige otro.",
  "schedule.cannotPost":
    "Para publicar en {channel} necesito allí {permissions}. Permítelo o elige otro canal.",
  "schedule.paused.channelGone": "En pausa: su canal se eliminó. Quítalo y añádelo en otro.",
  "schedule.paused.noPermission":
    "En pausa: no pude publicar allí. Revisa mis permisos en ese canal y reanúdalo.",
  "schedule.paused.noPlayers": "En pausa: nadie jugó 14 veces seguidas.",
  "schedule.paused.cannotStart":
    "En pausa: la partida no pudo empezar con su paquete o ruleta. Reanúdalo para ver por qué.",
  "button.countMeIn": "Me apunto",
  "button.countMeOut": "Me borro",
  "signUp.heading": "🎉 ¡A jugar! {mode} empieza <t:{at}:R>",
  "signUp.count":
    "Apúntate y te aviso cuando empiece.{count, plural, =0 {} other { Apuntados: **#**}}",
  "signUp.in": "¡Ya estás dentro! Te aviso cuando empiece.",
  "signUp.out": "De acuerdo, esta vez no te aviso.",
  "signUp.closed":
    "Ya no puedes apuntarte a esa partida. Empieza otra cuando quieras con `/wof play`.",
  "signUp.full": "La lista está llena y no podré avisarte. ¡Ven de todos modos!",
  "signUp.started": "🎉 La partida del {when} ya empezó. Mientras dure, la verás con `/wof board`.",
  "signUp.calledOff":
    "Lo siento, la partida del {when} se canceló. ¡Empieza la tuya con `/wof play`!",
  "lobby.joinCountdown": "¡Pulsa **Unirse** para jugar! La partida empieza <t:{at}:R>.",
  "lobby.nobodyJoined": "No se unió nadie, así que esta vez no hay partida.",
};
