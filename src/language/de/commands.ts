import type { commands as english } from "../en/commands.ts";
import type { Translation } from "../message.ts";

export const commands: Translation<typeof english> = {
  "about.wof": "Glücksrad spielen",
  "about.wof.start": "Ein Spiel in diesem Kanal starten",
  "about.wof.start.mode": "Welches Spiel (Standard: Klassik)",
  "about.wof.start.player2": "Ein Mitglied für den zweiten Platz",
  "about.wof.start.player3": "Ein Mitglied für den dritten Platz",
  "about.wof.start.seats": "Wie viele mitspielen (Standard: 3, bei Wortblitz 2)",
  "about.wof.start.computers": "Wie viele Plätze an Computer gehen",
  "about.wof.start.level": "Wie stark die Computer spielen (Standard: normal)",
  "about.wof.start.rounds": "Das Spiel nach so vielen Runden beenden",
  "about.wof.start.puzzles": "Das Rätselpaket (Standard: das des Servers)",
  "about.wof.start.wheel": "Das Rad, das gedreht wird",
  "about.wof.start.teams": "In so vielen Teams spielen, mit je bis zu 25 Mitgliedern",
  "about.wof.host": "Ein Spiel mit selbst eingetippten Rätseln leiten",
  "about.wof.join": "In der Lobby oder im Spiel dieses Kanals Platz nehmen",
  "about.wof.skip": "Die Lösung zeigen und zum nächsten Rätsel gehen (Spielleitung und Mods)",
  "about.wof.leave": "Deinen Platz aufgeben und die anderen weiterspielen lassen",
  "about.wof.board": "Die Tafel erneut posten",
  "about.wof.help": "So wird jeder Modus gespielt",
  "about.wof.stop": "Das Spiel in diesem Kanal beenden (Spielleitung und Mods)",
  "about.wof.kick": "Jemanden aus dem Spiel in diesem Kanal entfernen (Spielleitung und Mods)",
  "about.wof.kick.member": "Wer gehen soll. Eine Rückkehr in dieses Spiel ist nicht möglich",
  "about.wof.daily": "Das heutige Rätsel privat spielen",
  "about.wof.forget": "Löschen, was der Bot auf diesem Server über dich speichert",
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
  "help.playing": `## Glücksrad
Decke den gesuchten Begriff Buchstabe für Buchstabe auf und löse ihn. Los geht es mit \`/wof start\`; mit \`computers:2\` spielst du sofort.
### Wenn du dran bist
Nutze die Buttons der Tafel, \`/menu\` oder diese Befehle:
**0** \`/quit\` beendet das Spiel. Mit \`/wof leave\` gibst du nur deinen Platz auf.
**1** Mit \`/solve\` nennst du den ganzen Begriff.
**2** \`/spin\`, dann \`/letter\`: Du erhältst den Wert des Radfelds, sooft dein Konsonant vorkommt.
**3** Mit \`/vowel\` kaufst du einen Vokal.
Ein Fehlversuch, BANKROTT oder AUSSETZEN beendet deinen Zug.
### Modi
Wähle einen mit der Option \`mode\`. Computer können Plätze füllen, mit \`level\` leicht, normal oder schwer.
**Klassik** (2 bis 8 Plätze): Vokale kosten 50 $, und nur wer löst, behält das Rundengeld.
**Wortblitz** (2 Plätze): Radfelder bringen 1 $ bis 20 $. Am Ende jedes Zugs geht dein Zuggeld aufs Konto (BANKROTT löscht es vorher), Vokale kosten 25 $, und Lösen bringt 5 $ pro unfertigem Wort.
**Solo**: Nenne beliebige Buchstaben, auch Vokale. Ein Fehlversuch, eine falsche Lösung oder BANKROTT kostet eines deiner 5 Leben. Dein Ergebnis: Punkte x übrige Leben.
**Show** (2 bis 8 Plätze): Buzzere in zwei Schnellrunden und spiele drei Runden mit Vokalen für 250 $. Wer führt, spielt die Bonusrunde.
**Tagesrätsel** (\`/wof daily\`): jeden Tag ein privates Solo-Rätsel, für den ganzen Server dasselbe. Lösen bringt 500 Punkte extra für jeden noch verdeckten Buchstaben. Einmal begonnen, bleibt es bis 0:15 Uhr offen.`,
  "help.together": `### Jahrmarkt
Drei Runden Klassik mit Vokalen für 100 $ und fünf weiteren Radfeldern:
**EXTRAZUG**: ein Zug in Reserve (höchstens 2), der bei einem Fehlversuch oder AUSSETZEN von selbst eingelöst wird.
**DOPPELT**: Ein Treffer verdoppelt dein Rundengeld.
**KLAUEN**: Ein Treffer bringt dir die Hälfte des höchsten gegnerischen Rundengelds.
**FREIVOKAL**: Nenne einen Vokal, ohne Kosten und Risiko.
**JACKPOT**: Mit einem Treffer gewinnst du den Topf: 1.000 $ und alles, was BANKROTT geschluckt hat.
### Spieleabend
**Publikum** (\`mode:crowd\`): Alle antworten privat, mit drei Versuchen pro Runde, während die Buchstaben erscheinen. Je früher, desto mehr Geld.
**Teams** (\`teams:2\` bis 4): Die Mitglieder drehen abwechselnd, lösen dürfen alle. \`/wof join\` geht jederzeit. Neue spielen ab der nächsten Runde. Wer falsch löst, ohne dran zu sein, sperrt nur sich selbst für die Runde.
**Spielleitung** (\`/wof host\`): Tippe eigene geheime Rätsel ein. \`/wof skip\` bringt das nächste.
Zu spät? Bei Klassik und Jahrmarkt bist du mit \`/wof join\` ab der nächsten Runde dabei.
### Mehr
\`/wof board\` holt die Tafel zurück. Mit \`/wof stop\` beenden Spielleitung oder Mods ein Spiel. \`/wof kick\` entfernt eine Person.
\`/wof leaderboard\` und \`/wof stats\` werten Solo, das Tagesrätsel und Spiele, in denen mindestens zwei Menschen einen Zug gemacht haben, außer mit Spielleitung oder einem unüblichen Rad. Ein Sieg braucht mehr als 0, Solo ein Paket ab 50 Rätseln.
\`/wof forget\` löscht, was der Bot hier über dich speichert. Admins verwalten Rätsel und Sprache mit \`/wof-admin\`.`,
  "help.privacy": `## Datenschutz
Ich kann euren Chat nicht lesen. Ich sehe nur die Befehle, Buttons und Dateien, die du bei mir verwendest.
Pro Server speichere ich deine Discord-ID und deinen Anzeigenamen mit deinen Spielen, deiner Wertung und deinem Tagesrätsel, außerdem die Rätsel, die du als Spielleitung tippst. Nichts davon erscheint auf einem anderen Server, und deine Lösungsversuche werden nie gespeichert.
\`/wof forget\` löscht, was ich hier über dich speichere. Hast du einen Server verlassen, bitte die Person, die diesen Bot betreibt, um die Löschung. Werde ich von einem Server entfernt, werden all seine Daten gelöscht.`,
  "help.policy": "Vollständige Datenschutzerklärung: {link}",

  "forget.ask":
    "Soll ich dich auf diesem Server vergessen? Das löscht deine Wertung, deine Serie und dein Tagesrätsel, dazu von dir getippte Rätsel und noch nicht gespeicherte Dateien. Du verlässt hier alle Spiele, und **jedes Spiel, das du leitest, endet**. Das lässt sich nicht rückgängig machen.",
  "forget.confirm": "Vergiss mich",
  "forget.cancel": "Abbrechen",
  "forget.kept": "Alles klar, nichts wurde gelöscht.",
};
