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
};
