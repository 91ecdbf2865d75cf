import type { serverSetup as english } from "../en/server-setup.ts";
import type { Translation } from "../message.ts";

export const serverSetup: Translation<typeof english> = {
  "about.admin.settings.pings": "Bei jedem Zug anpingen oder nur, wenn jemand trödelt",
  "select.pings.turn": "bei jedem Zug",
  "select.pings.slow": "nach 20 Sekunden",
  "about.admin.settings.daily_puzzles":
    "Das Paket fürs Tagesrätsel, oder auto für das mitgelieferte",
  "about.admin.settings.champion_role": "Eine Rolle für den Champion der Woche (@everyone: keine)",
  "about.admin.settings.host_role":
    "Die Rolle, die Spiele leiten und Vorschläge prüfen darf (@everyone: keine)",
  "settings.none": "keine",
  "settings.dailyPackNote": "Das Paket gilt ab dem nächsten Tagesrätsel.",
  "settings.roleNote": "Um eine Rolle zu entfernen, wähle `@everyone`.",
  "championRole.gone":
    "Die Champion-Rolle wurde gelöscht. Wähle eine andere, etwa eine neue Rolle namens Champion.",
  "championRole.managed":
    "Diese Rolle verwaltet Discord, ich kann sie nicht vergeben. Wähle eine andere, etwa eine neue Rolle namens Champion.",
  "championRole.moderates":
    "Diese Rolle hat Moderationsrechte und kann kein Preis sein. Wähle eine ohne, etwa eine neue Rolle namens Champion.",
  "championRole.aboveYou":
    "Du kannst nur eine Rolle unterhalb deiner höchsten wählen, etwa eine neue Rolle namens Champion.",
  "championRole.aboveBot":
    "Ich kann nur Rollen unterhalb meiner eigenen vergeben. Zieh meine unter **Servereinstellungen > Rollen** über die Champion-Rolle.",
  "championRole.needsPermission":
    "Um die Champion-Rolle zu vergeben, brauche ich **Rollen verwalten**. Dieser Link erteilt die Berechtigung: {link}",
};
