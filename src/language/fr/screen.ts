import type { screen as english } from "../en/screen.ts";
import type { Translation } from "../message.ts";

export const screen: Translation<typeof english> = {
  "about.wof.screen":
    "Obtenir un lien pour suivre les parties de ce salon en direct dans un navigateur",
  "screen.link":
    "📺 Voici le tableau en direct de ce salon. Mets-le sur grand écran, ou partage l’onglet dans un salon vocal !\n{link}\nToute personne qui a le lien peut regarder. Il expire après 24 heures sans servir.",
  "button.revokeLink": "Révoquer le lien",
  "screen.revoked": "Ce lien ne marche plus pour personne. `/wof screen` en crée un nouveau.",
  "screen.moderatorsOnly": "Seul un modérateur peut révoquer le lien.",
  "screen.notSetUp":
    "Le tableau en direct est désactivé. Demande à la personne qui héberge ce bot de définir `SCREEN_PORT` et de le redémarrer. Pour d’autres appareils, il faut aussi `SCREEN_HOST` et `SCREEN_URL`.",
  "screen.waiting": "Tout est prêt ! Lance une partie dans Discord avec /wof play",
  "screen.lobby": "Une partie va commencer. Rejoins-la dans Discord !",
  "screen.paused": "La partie est en pause.",
  "screen.gone": "Ce lien ne marche plus. Demandes-en un autre dans Discord avec /wof screen",
  "screen.full": "C’est complet ! Tu entreras dès qu’une place se libère.",
  "screen.reconnecting": "Reconnexion…",
  "screen.mute": "Couper le son",
  "screen.fullScreen": "Plein écran",
  "screen.colours": "Nuit ou jour",
  "screen.timeLeft": "Temps restant",
};
