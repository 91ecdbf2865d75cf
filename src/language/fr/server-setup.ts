import type { serverSetup as english } from "../en/server-setup.ts";
import type { Translation } from "../message.ts";

export const serverSetup: Translation<typeof english> = {
  "about.admin.settings.pings": "Notifier à chaque tour, ou seulement en cas de retard",
  "select.pings.turn": "à chaque tour",
  "select.pings.slow": "après 20 secondes",
  "about.admin.settings.daily_puzzles": "Le pack du défi du jour, ou auto pour celui fourni",
  "about.admin.settings.champion_role":
    "Un rôle pour le champion de la semaine (@everyone : aucun)",
  "about.admin.settings.host_role":
    "Le rôle qui peut animer et valider les propositions (@everyone : aucun)",
  "settings.none": "aucun",
  "settings.dailyPackNote": "Le pack servira dès le prochain défi du jour.",
  "settings.roleNote": "Pour retirer un rôle, choisis `@everyone`.",
  "championRole.gone":
    "Le rôle du champion a été supprimé. Choisis-en un autre, par exemple un nouveau rôle Champion.",
  "championRole.managed":
    "Discord gère ce rôle, je ne peux donc pas le donner. Choisis-en un autre, par exemple un nouveau rôle Champion.",
  "championRole.moderates":
    "Ce rôle a des droits de modération, il ne peut pas servir de prix. Choisis-en un sans, par exemple un nouveau rôle Champion.",
  "championRole.aboveYou":
    "Tu ne peux choisir qu’un rôle inférieur à ton rôle le plus élevé, par exemple un nouveau rôle Champion.",
  "championRole.aboveBot":
    "Je ne peux donner que des rôles inférieurs au mien. Dans **Paramètres du serveur > Rôles**, place le mien au-dessus de celui du champion.",
  "championRole.needsPermission":
    "Il me faut **Gérer les rôles** pour donner le rôle du champion. Ce lien me l’accorde : {link}",
};
