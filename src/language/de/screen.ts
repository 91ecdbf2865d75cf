import type { screen as english } from "../en/screen.ts";
import type { Translation } from "../message.ts";

export const screen: Translation<typeof english> = {
  "about.wof.screen": "Hol dir einen Link, um die Spiele dieses Kanals live im Browser zu sehen",
  "screen.link":
    "📺 Hier ist die Live-Tafel dieses Kanals. Zeig sie auf einem großen Bildschirm oder teile den Tab in einem Sprachkanal!\n{link}\nWer den Link hat, kann zuschauen. Nach 24 Stunden ohne Nutzung läuft er ab.",
  "button.revokeLink": "Link widerrufen",
  "screen.revoked":
    "Der Link funktioniert jetzt für niemanden mehr. `/wof screen` erstellt einen neuen.",
  "screen.moderatorsOnly": "Nur ein Moderator kann den Link widerrufen.",
  "screen.notSetUp":
    "Die Live-Tafel ist ausgeschaltet. Bitte die Person, die diesen Bot betreibt, `SCREEN_PORT` zu setzen und ihn neu zu starten. Für andere Geräte braucht es auch `SCREEN_HOST` und `SCREEN_URL`.",
  "screen.waiting": "Es kann losgehen! Starte in Discord ein Spiel mit /wof play",
  "screen.lobby": "Gleich beginnt ein Spiel. Mach in Discord mit!",
  "screen.paused": "Das Spiel ist pausiert.",
  "screen.gone": "Dieser Link gilt nicht mehr. Hol dir in Discord einen neuen mit /wof screen",
  "screen.full": "Volles Haus! Du kommst rein, sobald Platz ist.",
  "screen.reconnecting": "Verbindung wird wiederhergestellt…",
  "screen.mute": "Ton aus",
  "screen.fullScreen": "Vollbild",
  "screen.colours": "Nacht oder Tag",
  "screen.timeLeft": "Restzeit",
};
