import type { platform as english } from "../en/platform.ts";
import type { Translation } from "../message.ts";

export const platform: Translation<typeof english> = {
  "bot.apology": "Désolé, un problème est survenu de mon côté. Réessaie.",
  "bot.restarting": "Je redémarre. Ta partie ne risque rien : réessaie dans un instant.",
  "bot.noSuchCommand": "Je n’ai plus cette commande. Consulte `/wof help`.",
  "bot.notAdded":
    "Ça ne marche qu’une fois que j’ai été ajouté à ce serveur. Tu peux quand même jouer avec `/wof play`. Une personne qui a la permission Gérer le serveur peut m’ajouter avec ce lien : {link}",
  "bot.storeDown":
    "Je n’arrive pas à accéder à mon stockage pour le moment, cette action n’est donc pas confirmée. Rien de ce qui précède n’est perdu. Réessaie dans un instant : si elle a abouti, tu le verras.",
  "bot.recordDamaged":
    "Mes données à ce sujet sont endommagées et je ne peux pas les lire. Elles ont été conservées : préviens la personne qui gère le bot. S’il s’agit de la partie de ce salon, un modérateur peut l’effacer avec `/wof stop`.",
  "bot.recordNewer":
    "Mes données à ce sujet ont été enregistrées par une version plus récente du bot et je ne peux pas les lire. Elles ont été conservées : préviens la personne qui gère le bot. S’il s’agit de la partie de ce salon, un modérateur peut l’effacer avec `/wof stop`.",
  "permission.ViewChannel": "**Voir le salon**",
  "permission.Connect": "**Se connecter**",
  "permission.SendMessages": "**Envoyer des messages**",
  "permission.SendMessagesInThreads": "**Envoyer des messages dans les fils**",
  "permission.missing":
    "Il me faut {permissions} dans ce salon pour mener une partie. Demande à un admin de l’autoriser, ou joue dans un autre salon.",
  "permission.privateThread":
    "Je ne suis pas dans ce fil privé, donc je ne peux pas y mener de partie. Mentionne **@{bot}** dans un message pour m’ajouter, puis réessaie.",
  "permission.attach":
    "Il me faut la permission **Joindre des fichiers** dans ce salon pour envoyer un fichier. Accorde-la, ou utilise un autre salon.",
};
