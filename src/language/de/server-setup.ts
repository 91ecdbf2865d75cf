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
  "about.admin.setup": "Tagesbeitrag, Spieleabend und mehr an einem Ort einrichten",
  "button.setUp": "Einrichten",
  "setup.welcome":
    "## 🎡 Danke für die Einladung!\nDreh das Rad, nenne Buchstaben und errate die Lösung, allein oder mit Freunden. Drück den grünen Knopf oder tippe jederzeit `/wof play`.\nFür Admins: Mit **Einrichten** gibt es ein Tagesrätsel, einen Spieleabend und eine Rolle für euren Champion. Von selbst poste ich nur, wenn ihr es wollt.",
  "setup.heading": "## Server einrichten\nJede Auswahl wird sofort gespeichert.",
  "setup.footer":
    "Auf bestimmte Kanäle beschränkst du meine Befehle unter Servereinstellungen > Integrationen. Pings und andere Zeiten gibt es mit `/wof-admin schedule add`.",
  "setup.language": "Sprache",
  "setup.look": "Spielbrett",
  "setup.zone": "Zeitzone",
  "setup.channel": "Spielekanal",
  "setup.role": "Champion-Rolle",
  "setup.noRole": "Keine Champion-Rolle",
  "setup.off": "Aus",
  "setup.back": "Zur Übersicht",
  "setup.otherZone": "Andere eingeben",
  "modal.zone.label": "Deine Zeitzone oder ihre Stadt (englisch)",
  "setup.zonePrompt":
    "In welcher Zeitzone lebt dein Server? Das Tagesrätsel wechselt dort um Mitternacht, und Zeitpläne folgen ihrer Uhr.",
  "setup.dailyPrompt":
    "Ich kann jeden Tag das neue Rätsel in {channel} posten, mit der Lösung und den Besten von gestern. Welche Uhrzeit passt?",
  "setup.gamePrompt":
    "Einmal pro Woche kann ich in {channel} ein Spiel für alle starten und es eine Stunde vorher ankündigen. Wähle Tag und Uhrzeit.",
  "select.setup.time": "Uhrzeit wählen",
  "select.setup.day": "Tag wählen",
};
