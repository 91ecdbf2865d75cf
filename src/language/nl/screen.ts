import type { screen as english } from "../en/screen.ts";
import type { Translation } from "../message.ts";

export const screen: Translation<typeof english> = {
  "about.wof.screen": "Krijg een link om de spellen van dit kanaal live in een browser te volgen",
  "screen.link":
    "📺 Hier is het livebord van dit kanaal. Zet het op een groot scherm, of deel het tabblad in een spraakkanaal!\n{link}\nIedereen met de link kan meekijken. Hij verloopt na 24 uur zonder gebruik.",
  "button.revokeLink": "Link intrekken",
  "screen.revoked": "Die link werkt voor niemand meer. `/wof screen` maakt een nieuwe.",
  "screen.moderatorsOnly": "Alleen een moderator kan de link intrekken.",
  "screen.notSetUp":
    "Het livebord staat uit. Vraag de beheerder van deze bot om `SCREEN_PORT` in te stellen en hem te herstarten. Voor andere apparaten zijn ook `SCREEN_HOST` en `SCREEN_URL` nodig.",
  "screen.waiting": "Alles staat klaar! Start een spel in Discord met /wof play",
  "screen.lobby": "Er begint zo een spel. Doe mee in Discord!",
  "screen.paused": "Het spel is gepauzeerd.",
  "screen.gone": "Deze link werkt niet meer. Vraag in Discord een nieuwe met /wof screen",
  "screen.full": "Volle zaal! Je komt erin zodra er plek is.",
  "screen.reconnecting": "Opnieuw verbinden…",
  "screen.mute": "Dempen",
  "screen.fullScreen": "Volledig scherm",
  "screen.colours": "Nacht of dag",
  "screen.timeLeft": "Resterende tijd",
};
