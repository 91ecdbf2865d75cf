import type { serverSetup as english } from "../en/server-setup.ts";
import type { Translation } from "../message.ts";

export const serverSetup: Translation<typeof english> = {
  "about.admin.settings.pings": "Avisar en cada turno o solo cuando alguien tarda",
  "select.pings.turn": "en cada turno",
  "select.pings.slow": "a los 20 segundos",
  "about.admin.settings.daily_puzzles": "El paquete del reto diario, o auto para el incluido",
  "about.admin.settings.champion_role": "Un rol para quien gane la semana (@everyone: ninguno)",
  "about.admin.settings.host_role":
    "El rol que puede presentar y revisar propuestas (@everyone: ninguno)",
  "settings.none": "ninguno",
  "settings.dailyPackNote": "El paquete se usará desde el próximo reto diario.",
  "settings.roleNote": "Para quitar un rol, elige `@everyone`.",
  "championRole.gone":
    "El rol de campeón se eliminó. Elige otro, como un rol nuevo llamado Campeón.",
  "championRole.managed":
    "Discord gestiona ese rol, así que no puedo darlo. Elige otro, como un rol nuevo llamado Campeón.",
  "championRole.moderates":
    "Ese rol tiene permisos de moderación y no puede ser un premio. Elige uno sin ellos, como un rol nuevo llamado Campeón.",
  "championRole.aboveYou":
    "Solo puedes elegir un rol inferior a tu rol más alto, como un rol nuevo llamado Campeón.",
  "championRole.aboveBot":
    "Solo puedo dar roles inferiores al mío. En **Ajustes del servidor > Roles**, arrastra el mío por encima del de campeón.",
  "championRole.needsPermission":
    "Necesito **Gestionar roles** para dar el rol de campeón. Este enlace me lo concede: {link}",
  "about.admin.setup": "Configura la publicación diaria, la noche de juegos y más",
  "button.setUp": "Configurar",
  "setup.welcome":
    "## 🎡 ¡Gracias por invitarme!\nGira la ruleta, pide letras y adivina la frase, a solas o con amigos. Pulsa el botón verde o escribe `/wof play` cuando quieras.\nAdmins: **Configurar** añade un reto diario, una noche de juegos semanal y un rol de campeón. No volveré a publicar por mi cuenta si no me lo piden.",
  "setup.heading": "## Configura tu servidor\nCada cambio se guarda al momento.",
  "setup.footer":
    "Para limitar mis comandos a ciertos canales, ve a Ajustes del servidor > Integraciones. Para menciones y otras horas, usa `/wof-admin schedule add`.",
  "setup.language": "Idioma",
  "setup.look": "Tablero",
  "setup.zone": "Zona horaria",
  "setup.channel": "Canal de juegos",
  "setup.role": "Rol de campeón",
  "setup.noRole": "Sin rol de campeón",
  "setup.off": "Desactivado",
  "setup.back": "Volver a la configuración",
  "setup.otherZone": "Escribir otra",
  "modal.zone.label": "Tu zona horaria o su ciudad (en inglés)",
  "setup.zonePrompt":
    "¿En qué zona horaria está tu servidor? El reto diario cambia a su medianoche y los horarios siguen su reloj.",
  "setup.dailyPrompt":
    "Cada día puedo publicar el nuevo reto en {channel}, con la respuesta y los ganadores de ayer. ¿A qué hora?",
  "setup.gamePrompt":
    "Una vez por semana puedo montar una partida para todos en {channel} y anunciarla una hora antes. Elige día y hora.",
  "select.setup.time": "Elige una hora",
  "select.setup.day": "Elige un día",
};
