import type { suggestions as english } from "../en/suggestions.ts";
import type { Translation } from "../message.ts";

export const suggestions: Translation<typeof english> = {
  "about.wof.suggest": "Ein eigenes Rätsel für diesen Server vorschlagen",
  "about.review": "Rätsel der Mitglieder prüfen (für Admins und die Spielleitungsrolle)",
  "suggest.thanks":
    "Danke! **{phrase}** mit dem Hinweis **{category}** wartet auf die Prüfung. Wird es angenommen, wirst du genannt, sobald es jemand löst. Selbst spielen kannst du es nicht.",
  "suggest.repeat": "**{phrase}** hast du schon vorgeschlagen. Es wartet noch auf die Prüfung.",
  "suggest.memberFull":
    "Von dir warten schon {most, number} Rätsel. Schick dieses noch einmal, sobald eines geprüft ist.",
  "suggest.serverFull":
    "Auf diesem Server warten schon {most, number} Rätsel. Schick deines noch einmal, sobald ein Admin einige geprüft hat.",
  "suggest.obscene":
    "In diesem Rätsel steht ein Wort, das ich nicht poste. Ändere es und versuch es noch einmal.",
  "suggest.onlyInServers":
    "Vorschläge sind für das eigene Paket eines Servers. Hier spielst du deine Rätsel mit `/wof host`.",
  "daily.ownPuzzle":
    "Das heutige Rätsel stammt von dir, also lehn dich zurück! Deine Serie bleibt bis morgen erhalten.",
  "review.next":
    "Von **{name}** (offen: {count, number})\nHinweis: **{category}**\nLösung: **{phrase}**",
  "review.approve": "Annehmen",
  "review.edit": "Bearbeiten",
  "review.reject": "Ablehnen",
  "review.later": "Später",
  "review.rejected": "Abgelehnt.",
  "review.edited": "Geändert. Nimm es an, wenn es jetzt passt.",
  "review.gone": "Dieser Vorschlag wurde schon erledigt oder geändert.",
  "review.empty": "Es wartet kein Rätsel. Mitglieder können ihre mit `/wof suggest` einreichen.",
  "review.waiting": "Rätsel von Mitgliedern, die auf `/wof-admin review` warten: {count, number}.",
  "review.notAllowed":
    "Prüfen dürfen nur Mitglieder mit **Server verwalten** oder der Spielleitungsrolle dieses Servers. Ein Rätsel kannst du mit `/wof suggest` einreichen.",
  "forget.credits": "Angenommene Vorschläge bleiben im Spiel, ohne deinen Namen.",
};
