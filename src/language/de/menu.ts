import type { menu as english } from "../en/menu.ts";
import type { Translation } from "../message.ts";

export const menu: Translation<typeof english> = {
  "button.daily": "Tagesrätsel",
  "button.alone": "Allein spielen",
  "button.computer": "Gegen den Computer",
  "button.friends": "Mit Freunden spielen",
  "button.crowd": "Alle gleichzeitig",
  "button.help": "So geht’s",
  "button.play": "Spielen",
  "button.oneMore": "Noch eins",
  "button.gameNight": "Spieleabend",
  "button.privacy": "Datenschutz",
  "about.wof.play": "Such dir ein Spiel aus und leg los",
  "play.welcome":
    "## 🎡 Wheel of Fortune\nDreh das Rad, nenne Buchstaben und errate den Begriff. Wie möchtest du spielen?",
  "play.streak": "🔥 Deine Serie im Tagesrätsel: **{days, plural, one {# Tag} other {# Tage}}**",
  "play.noStreak": "Löse das Tagesrätsel und starte eine Serie!",
  "help.basics":
    "## So geht’s\n1. Errate den versteckten Begriff. Der Hinweis verrät, worum es geht.\n2. **Dreh** das Rad und nenne einen Konsonanten. Jeder Treffer bringt dir den Betrag.\n3. Du hängst fest? **Kauf einen Vokal** von deinem Gewinn.\n4. Nach einer Niete, Bankrott oder Aussetzen ist die nächste Person dran.\n5. Du weißt es? **Löse** und behalte dein Geld. Wer am meisten hat, gewinnt!",
  "help.sample.hint": "ESSEN",
  "help.sample.phrase": "WARME BUTTERBREZEL",
  "select.mode.classic": "Reihum drehen, Buchstaben nennen, lösen. Etwa 4 Minuten pro Runde",
  "select.mode.blitz": "Ein flottes Duell zu zweit um kleine Beträge. Etwa 3 Minuten pro Runde",
  "select.mode.solo": "Nur du, ein Rätsel und fünf Leben. Etwa 3 Minuten",
  "select.mode.show": "Die ganze Spielshow: Buzzer, Runden und Bonusrätsel. Etwa 15 Minuten",
  "select.mode.fair":
    "Klassik mit Überraschungen: Klauen, Verdoppeln, Jackpot. Etwa 4 Minuten pro Runde",
  "select.mode.crowd":
    "Buchstaben erscheinen nach und nach, alle raten um die Wette. Etwa 1 Minute pro Runde",
  "select.mode.together":
    "Ein Rätsel für den ganzen Kanal. Schau vorbei, wann du willst, über Minuten oder Tage",
  "help.mode.classic":
    "Für 2 bis 8 Leute. Dreh und nenne einen Konsonanten, kauf einen Vokal für $50 oder löse. Du bist dran, bis du danebenliegst. Nur wer löst, behält das Geld der Runde, und Bankrott löscht es.\nLieber tippen? Nimm `/spin`, `/letter`, `/vowel`, `/menu`, `/solve` und `/quit`. Spät dran? Mit `/wof join` bist du ab der nächsten Runde dabei.",
  "help.mode.blitz":
    "Das Rad bringt $1 bis $20, ein Vokal kostet $25. Dein Gewinn ist sicher, sobald dein Zug endet, außer du drehst vorher Bankrott. Lösen bringt $5 für jedes noch unfertige Wort.",
  "help.mode.solo":
    "Dreh um Punkte und nenne beliebige Buchstaben, auch Vokale. Eine Niete, eine falsche Lösung oder Bankrott kostet ein Leben. Löst du, werden deine Punkte mit den übrigen Leben multipliziert.\nDas Tagesrätsel geht genauso, einmal am Tag, mit 500 Extrapunkten für jeden noch verdeckten Buchstaben.",
  "help.mode.show":
    "Für 2 bis 8 Leute. Los geht’s mit zwei Schnellrunden: Buzzere, während die Buchstaben erscheinen. Dann folgen drei Runden am Rad, in denen ein Vokal $250 kostet. Wer vorn liegt, spielt das Bonusrätsel gegen die Uhr.",
  "help.mode.fair":
    "Drei Runden, Vokale für $100 und fünf Überraschungen auf dem Rad:\n- **Extrazug** rettet dich bei deiner nächsten Niete.\n- **Doppelt** verdoppelt bei einem Treffer dein Rundengeld.\n- **Klauen** holt dir bei einem Treffer die Hälfte vom reichsten Gegenüber.\n- **Freivokal** schenkt dir einen Vokal.\n- **Jackpot** bringt bei einem Treffer den Topf: $1.000 und alles, was Bankrott geschluckt hat.",
  "help.mode.crowd":
    "Keine Züge, keine Anmeldung. Drück auf Lösen, sobald du es weißt: Nur du siehst, ob es stimmt. Je früher du richtig liegst, desto mehr bekommst du. Pro Runde hast du drei Versuche.",
  "help.mode.together":
    "Keine Züge, keine Uhr, keine Pings. Dreh und nenne einen beliebigen Buchstaben: Konsonanten bringen den Betrag pro Treffer. Dann lass jemand anderen ran oder komm in 10 Minuten wieder. Pro Rätsel darfst du dreimal lösen. Wer löst, bekommt $1.000 und $500 für jeden noch verdeckten Buchstaben.",
  "help.gameNight":
    "## Spieleabend\n**Leite das Spiel.** `/wof host` spielt deine eigenen geheimen Rätsel. Tipp sie ein oder wähle mit `puzzles` ein vorbereitetes Paket.\n**Spielt in Teams.** Ergänze `teams` bei `/wof start` oder `/wof host`. Gedreht wird reihum, lösen dürfen alle im Team.\n**Behalte die Kontrolle.** Spielleitung und Mods haben `/wof pause`, `/wof skip`, `/wof kick` und `/wof stop`.\n**Tafel weg?** `/wof board` holt sie zurück. Wer vorn liegt, zeigt `/wof leaderboard`.",
  "board.playersOnly":
    "Nur wer mitspielt, kann die Ansicht ändern. Mit `/wof play` startest du dein eigenes Spiel.",
  "play.started": "Los geht’s! 🎡 Das Spiel ist im Kanal.",
  "play.onlyPrivate":
    "Hier siehst nur du meine Nachrichten, darum gibt es nur Spiele für eine Person.",
  "about.wof.start.style": "Die Tafel als Text oder als Bild zeigen",
  "about.wof.start.pace": "Wie schnell die Buchstaben erscheinen, wenn alle gleichzeitig spielen",
  "about.wof.host.language": "Die Sprache deiner Rätsel (Standard: die des Servers)",
  "about.wof.host.puzzles":
    "Ein gespeichertes Paket der Reihe nach spielen, statt Rätsel einzutippen",
  "about.wof.pause": "Das Spiel in diesem Kanal pausieren (Spielleitung und Moderatoren)",
  "about.wof.resume": "Ein pausiertes Spiel fortsetzen",
  "pace.slow": "langsam",
  "pace.normal": "normal",
  "pace.fast": "schnell",
  "start.noPace": "Bei {mode} gibt es kein Tempo. Lass `pace` weg oder wähl einen anderen `mode`.",
  "busy.together":
    "In diesem Kanal läuft schon ein Rätsel für alle: `/wof board` zeigt es. Starte dein Spiel in einem Thread oder spiel allein mit `/wof play`.",
  "host.needsRole":
    "Auf diesem Server dürfen nur Moderatoren und Mitglieder mit der Spielleitungs-Rolle ein Spiel leiten. Frag einen Admin danach oder starte ein normales Spiel mit `/wof play`.",
  "button.finish": "0 Fertig",
  "button.picture": "Bild",
  "button.text": "Text",
  "button.pause": "Pause",
  "button.resume": "Fortsetzen",
  "board.paused":
    "⏸️ **Pause.** Die Uhr steht, bis die Spielleitung oder ein Moderator Fortsetzen drückt.",
  "lobby.scheduled": "Zeit für ein Spiel!",
  "lobby.countdown": "Das Spiel beginnt <t:{at}:R>. Macht euch bereit!",
  "lobby.openBegin": "Es geht los, wenn {leader} Starten drückt. Diese Lobby schließt <t:{at}:R>.",
  "lobby.openToAll": "Alle im Kanal können mitspielen.",
  "lobby.ready":
    "**Bereit** ({count, number}): {members}{more, plural, =0 {} other { und # weitere}}",
  "select.lobby.mode": "Modus ändern",
  "select.lobby.theme": "Thema wählen",
  "select.lobby.rounds": "Wie viele Runden?",
  "select.lobby.seats": "Wie viele spielen mit?",
  "select.puzzles": "{count, plural, one {# Rätsel} other {# Rätsel}}",
  "select.rounds": "{count, plural, one {# Runde} other {# Runden}}",
  "select.endless": "Bis ihr aufhört",
  "select.seats": "{count, plural, one {# Person} other {# Personen}}",
  "ending.bestSolve":
    "✨ Bester Moment: {name} hat gelöst, obwohl noch {hidden} von {letters} Buchstaben fehlten.",
  "ending.bestLetter":
    "✨ Bester Moment: {name} hat mit dem Buchstaben {letter} {amount} gewonnen.",
  "ending.ranks": "📈 Bestenliste ({mode}): {players}",
  "ending.rank": "{name} **Platz {rank}**",
  "ending.moreRanks": "… Deinen Platz zeigt `/wof stats`.",
  "crowd.nearMiss": "Ganz knapp! Ein Buchstabe stimmt nicht.",
  "crowd.freeNearMiss": "Ganz knapp! Ein Buchstabe stimmt nicht, und dieser Versuch zählt nicht.",
  "crowd.triesLeft":
    "{left, plural, =0 {Für dieses Rätsel hast du keine Versuche mehr} one {Du hast noch # Versuch} other {Du hast noch # Versuche}}.",
  "crowd.rank":
    "Beim Lösen bist du auf **Platz {inPuzzle}**, im Spiel bisher auf **Platz {inGame}** von {players}.",
  "together.pick":
    "Du hast **{amount}** gedreht! Nenne einen Buchstaben. Ein Konsonant bringt das für jeden Treffer.",
  "about.wof.start.category": "Nur diese Kategorie des Pakets spielen, etwa Essen oder Filme",
  "unranked.oneMoved":
    "Dieses Spiel zählt nicht für die Bestenliste, weil nur eine Person am Zug war.",
  "together.called":
    "Das war dein Zug! Das Ergebnis steht auf der Tafel. Du kannst wieder drehen, sobald jemand anderes gespielt hat, und jederzeit lösen.",
  "quit.notInCharge":
    "Nur wer dieses Spiel gestartet hat oder ein Moderator kann es beenden. Du kannst gern mitspielen oder zuschauen.",
  "ending.quicker": "Bei Gleichstand liegt vorn, wer schneller war.",
};
