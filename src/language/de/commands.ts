import type { commands as english } from "../en/commands.ts";
import type { Translation } from "../message.ts";

export const commands: Translation<typeof english> = {
  "about.wof": "Glücksrad spielen",
  "about.wof.start": "Ein Spiel in diesem Kanal starten",
  "about.wof.start.mode": "Welches Spiel (Standard: Klassik)",
  "about.wof.start.player2": "Jemand zum Mitspielen",
  "about.wof.start.player3": "Noch jemand zum Mitspielen",
  "about.wof.start.seats": "Wie viele mitspielen (Standard: 3, bei Wortblitz 2)",
  "about.wof.start.computers": "Wie viele Plätze an Computer gehen",
  "about.wof.start.level": "Wie stark die Computer spielen (Standard: normal)",
  "about.wof.start.rounds": "Das Spiel nach so vielen Runden beenden",
  "about.wof.start.puzzles": "Das Rätselpaket (Standard: das des Servers)",
  "about.wof.start.wheel": "Das Rad, das gedreht wird",
  "about.wof.start.teams": "In so vielen Teams spielen, mit je bis zu 25 Mitgliedern",
  "about.wof.host": "Ein Spiel mit selbst eingetippten Rätseln leiten",
  "about.wof.join": "Beim Spiel dieses Kanals mitmachen",
  "about.wof.skip": "Die Lösung zeigen und zum nächsten Rätsel gehen (Spielleitung und Mods)",
  "about.wof.leave": "Deinen Platz aufgeben und die anderen weiterspielen lassen",
  "about.wof.board": "Die Tafel erneut posten",
  "about.wof.help": "So wird jeder Modus gespielt",
  "about.wof.stop": "Das Spiel in diesem Kanal beenden (Spielleitung und Mods)",
  "about.wof.kick": "Jemanden aus dem Spiel in diesem Kanal entfernen (Spielleitung und Mods)",
  "about.wof.kick.member": "Wer gehen soll. Eine Rückkehr in dieses Spiel ist nicht möglich",
  "about.wof.daily": "Das heutige Rätsel privat spielen",
  "about.wof.forget": "Löschen, was der Bot hier über dich speichert",
  "about.letter": "Nach dem Drehen einen Buchstaben nennen",
  "about.letter.letter": "Ein Konsonant (in Solo ein beliebiger Buchstabe)",
  "about.menu": "Deinen Zug per Menünummer machen",
  "about.menu.option": "0 beenden, 1 lösen, 2 drehen, 3 Vokal kaufen",
  "about.quit": "Menü 0: das Spiel für alle beenden oder, wenn du das nicht darfst, verlassen",
  "about.solve": "Menü 1: das Rätsel lösen",
  "about.solve.answer": "Der ganze Begriff",
  "about.spin": "Menü 2: das Rad drehen, dann einen Buchstaben nennen",
  "about.vowel": "Menü 3: einen Vokal kaufen",
  "about.vowel.letter": "Ein Vokal",
  "help.privacy": `## Datenschutz
Ich kann euren Chat nicht lesen. Ich sehe nur die Befehle, Buttons und Dateien, die du bei mir verwendest.
Pro Server speichere ich deine Discord-ID und deinen Anzeigenamen mit deinen Spielen, deiner Wertung und deinem Tagesrätsel, außerdem die Rätsel, die du als Spielleitung tippst. Nichts davon erscheint auf einem anderen Server, und deine Lösungsversuche werden nie gespeichert.
\`/wof forget\` löscht, was ich hier über dich speichere. Hast du einen Server verlassen, bitte die Person, die diesen Bot betreibt, um die Löschung. Werde ich von einem Server entfernt, werden all seine Daten gelöscht.`,
  "help.policy": "Vollständige Datenschutzerklärung: {link}",

  "forget.ask":
    "Soll ich dich hier vergessen? Das löscht deine Wertung, deine Serie und dein Tagesrätsel, dazu von dir getippte Rätsel und noch nicht gespeicherte Dateien. Du verlässt hier alle Spiele, und **jedes Spiel, das du leitest, endet**. Das lässt sich nicht rückgängig machen.",
  "forget.confirm": "Vergiss mich",
  "forget.cancel": "Abbrechen",
  "forget.kept": "Alles klar, nichts wurde gelöscht.",
};
