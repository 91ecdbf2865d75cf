import type { platform as english } from "../en/platform.ts";
import type { Translation } from "../message.ts";

export const platform: Translation<typeof english> = {
  "bot.apology": "Tut mir leid, bei mir ist etwas schiefgegangen. Bitte versuch es noch einmal.",
  "bot.restarting": "Ich starte gerade neu. Dein Spiel ist sicher: Versuch es gleich noch einmal.",
  "bot.noSuchCommand": "Diesen Befehl habe ich nicht mehr. Schau in `/wof help`.",
  "bot.notAdded":
    "Das geht erst, wenn ich zu diesem Server hinzugefügt wurde. Spielen kannst du trotzdem, mit `/wof play`. Wer die Berechtigung „Server verwalten“ hat, kann mich über diesen Link hinzufügen: {link}",
  "bot.storeDown":
    "Ich erreiche meinen Speicher gerade nicht, daher wurde das nicht bestätigt. Alles Frühere bleibt erhalten. Versuch es gleich noch einmal: Falls es doch geklappt hat, siehst du es dann.",
  "bot.recordDamaged":
    "Was ich dazu gespeichert habe, ist beschädigt, daher kann ich es nicht lesen. Es bleibt aufbewahrt: Bitte sag der Person Bescheid, die den Bot betreibt. Geht es um das Spiel in diesem Kanal, kann ein Mod es mit `/wof stop` löschen.",
  "bot.recordNewer":
    "Was ich dazu gespeichert habe, stammt von einer neueren Version des Bots, daher kann ich es nicht lesen. Es bleibt aufbewahrt: Bitte sag der Person Bescheid, die den Bot betreibt. Geht es um das Spiel in diesem Kanal, kann ein Mod es mit `/wof stop` löschen.",
  "permission.ViewChannel": "**Kanal anzeigen**",
  "permission.Connect": "**Verbinden**",
  "permission.SendMessages": "**Nachrichten senden**",
  "permission.SendMessagesInThreads": "**Nachrichten in Threads senden**",
  "permission.missing":
    "Für ein Spiel brauche ich in diesem Kanal {permissions}. Bitte einen Admin darum oder spiel in einem anderen Kanal.",
  "permission.privateThread":
    "Ich bin nicht in diesem privaten Thread und kann hier daher kein Spiel starten. Erwähne **@{bot}** in einer Nachricht, um mich hinzuzufügen, und versuch es dann noch einmal.",
  "permission.attach":
    "Um eine Datei zu senden, brauche ich in diesem Kanal die Berechtigung **Dateien anhängen**. Erteile sie mir oder nimm einen anderen Kanal.",
};
