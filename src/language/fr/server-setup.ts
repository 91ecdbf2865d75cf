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
  "about.admin.setup": "Configure le message du jour, la soirée jeux et le reste",
  "button.setUp": "Configurer",
  "setup.welcome":
    "## 🎡 Merci pour l’invitation !\nTourne la roue, propose des lettres et devine la phrase, en solo ou entre amis. Appuie sur le bouton vert ou tape `/wof play` quand tu veux.\nAdmins : **Configurer** ajoute un défi du jour, une soirée jeux et un rôle pour votre champion. Je ne publierai plus rien sans qu’on me le demande.",
  "setup.heading": "## Configure ton serveur\nChaque choix est enregistré aussitôt.",
  "setup.footer":
    "Pour limiter mes commandes à certains salons : Paramètres du serveur > Intégrations. Pour les mentions et d’autres horaires : `/wof-admin schedule add`.",
  "setup.language": "Langue",
  "setup.look": "Plateau",
  "setup.zone": "Fuseau horaire",
  "setup.channel": "Salon de jeu",
  "setup.role": "Rôle du champion",
  "setup.noRole": "Pas de rôle de champion",
  "setup.off": "Désactivé",
  "setup.back": "Retour à la configuration",
  "setup.otherZone": "En saisir un autre",
  "modal.zone.label": "Ton fuseau ou sa ville (en anglais)",
  "setup.zonePrompt":
    "Quel est le fuseau de ton serveur ? Le défi du jour y change à minuit, et les programmations suivent son heure.",
  "setup.dailyPrompt":
    "Chaque jour, je peux publier le nouveau défi dans {channel}, avec la réponse et le podium de la veille. À quelle heure ?",
  "setup.gamePrompt":
    "Une fois par semaine, je peux lancer une partie pour tous dans {channel}, annoncée une heure avant. Choisis le jour et l’heure.",
  "select.setup.time": "Choisis une heure",
  "select.setup.day": "Choisis un jour",
};
