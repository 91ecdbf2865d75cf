import type { matches as english } from "../en/matches.ts";
import type { Translation } from "../message.ts";

export const matches: Translation<typeof english> = {
  "button.quit": "0 Beenden",
  "button.solve": "1 Lösen",
  "button.spin": "2 Drehen",
  "button.buyVowel": "3 Vokalkauf",
  "button.back": "Zurück",
  "button.buzz": "Buzzern",
  "button.playAgain": "Nochmal spielen",
  "button.nextPuzzle": "Nächstes Rätsel",
  "button.rematch": "Revanche",
  "button.end": "Spiel beenden",
  "button.justLeave": "Nur verlassen",
  "button.goBack": "Zurück zum Spiel",
  "button.join": "Mitspielen",
  "button.joinTeam": "Zu Team {team}",
  "button.leave": "Verlassen",
  "button.addComputer": "Computer dazu",
  "button.begin": "Starten",
  "button.cancel": "Abbrechen",
  "button.editPuzzles": "Rätsel bearbeiten",
  "select.letters": "Nenne einen Buchstaben: {first} bis {last}",
  "modal.solve.title": "Rätsel lösen",
  "modal.solve.label": "Deine Lösung",
  "modal.solve.placeholder": "Groß- und Kleinschreibung, Akzente und Satzzeichen sind egal",
  "modal.solve.placeholderExact": "Groß- und Kleinschreibung und Satzzeichen sind egal",
  "modal.host.title": "Ein Spiel leiten",
  "modal.host.label": "Deine Rätsel",
  "modal.host.description":
    "Bis zu {most} Zeilen in Spielreihenfolge: Kategorie:Begriff oder nur Begriff. Sie bleiben geheim.",
  "modal.host.placeholder": "Essen:Warmer Apfelstrudel\nOben auf dem Berg",
  "computer.names":
    "Funke (KI), Tüftel (KI), Pixel (KI), Ritzel (KI), Dübel (KI), Blitz (KI), Spule (KI), Bolzen (KI)",
  "reply.done": "Erledigt.",
  "reply.late": "Erledigt. Entschuldige die Wartezeit!",
  "reply.tooLateToOpen": "Das Öffnen hat zu lange gedauert. Bitte versuch es noch einmal.",
  "board.asItStands": "So steht das Spiel gerade.",
  "board.continued": "Weiter geht es unten.",
  "board.deadline": "Die Zeit läuft <t:{at}:R> ab.",
  "board.firstLetter": "Der erste Buchstabe erscheint <t:{at}:R>.",
  "board.hostedBy": "Spielleitung: {host}",
  "board.seatNumber": "**{number}** ist {name}",
  "called.seated": "Platz reserviert für {players}!",
  "called.rematch": "{players}, Zeit für die Revanche!",
  "unranked.hosted": "Nicht gewertet: Spiel mit Spielleitung.",
  "unranked.wheel": "Nicht gewertet: eigenes Rad.",
  "unranked.smallPack": "Nicht gewertet: Solo braucht ein Paket mit mindestens {least} Rätseln.",
  "unranked.alone": "Nicht gewertet: Dafür müssen mindestens zwei Menschen mitspielen.",
  "unranked.result": "Dieses Spiel zählt nicht für die Wertung.",
  "lobby.opened": "{name} möchte spielen!",
  "lobby.hosting": "{name} leitet ein Spiel!",
  "lobby.joined": "{name} ist dabei.",
  "lobby.left": "{name} ist gegangen.",
  "lobby.kicked": "{name} wurde aus dem Spiel entfernt.",
  "lobby.heading":
    "**Glücksrad: {mode}**{rounds, plural, =0 {} one {, # Runde} other {, # Runden}}, mit dem Paket {pack}",
  "lobby.hiddenHeading":
    "**Glücksrad: {mode}**{rounds, plural, =0 {} one {, # Runde} other {, # Runden}}, mit einem verborgenen Paket",
  "lobby.hostedHeading":
    "**Glücksrad: {mode}**, mit {count, plural, one {# Rätsel} other {# Rätseln}} von {host}",
  "lobby.computer": "{name}, {level}",
  "lobby.openSeat": "freier Platz",
  "lobby.team": "**{team}** ({count, number}): {members}{more, plural, =0 {} other { und # mehr}}",
  "lobby.emptyTeam": "**{team}**: *noch niemand*",
  "lobby.seatsBegin":
    "Das Spiel beginnt, wenn alle Plätze besetzt sind oder {leader} auf „Starten“ drückt. Die Lobby schließt <t:{at}:R>.",
  "lobby.teamsBegin":
    "Das Spiel beginnt, wenn {leader} auf „Starten“ drückt. Auch danach können noch andere einsteigen. Die Lobby schließt <t:{at}:R>.",
  "lobby.cancelled": "Das Spiel wurde abgebrochen.",
  "lobby.expired": "Das Spiel hat nicht rechtzeitig begonnen, daher ist die Lobby geschlossen.",
  "lobby.deserted": "Alle sind gegangen, daher ist die Lobby geschlossen.",
  "lobby.stopped": "Das Spiel wurde beendet.",
  "lobby.startAnother": "Starte ein neues mit `/wof play`.",
  "lobby.alreadyBegun":
    "Dieses Spiel läuft schon. `/wof board` zeigt es, und mit `/wof join` bittest du um einen Platz.",
  "lobby.alreadySeated": "Du bist schon dabei! Wir warten nur noch auf die anderen.",
  "lobby.alreadyOnTeam":
    "Du bist schon in einem Team. Zum Wechseln drück den Button eines anderen Teams.",
  "lobby.notSeated":
    "Du hast in dieser Lobby keinen Platz. Drück auf „Mitspielen“, um einen zu bekommen.",
  "lobby.notLeader":
    "Das darf nur die erste Person in der Lobby, die Spielleitung oder ein Mod. Du kannst „Mitspielen“ oder „Verlassen“ wählen.",
  "lobby.tooFewPlayers":
    "Für dieses Spiel fehlt noch jemand. Warte oder drück auf „Computer dazu“.",
  "lobby.tooFewTeams":
    "Zwei Teams brauchen je ein Mitglied. Warte, bis jemand einem Team beitritt.",
  "lobby.needsPerson":
    "Der letzte Platz ist für einen Menschen. Warte, bis jemand auf „Mitspielen“ drückt.",
  "lobby.teamFull": "Dieses Team ist mit {most} Mitgliedern voll. Geh in ein anderes.",
  "lobby.teamsFull": "Alle Teams sind mit je {most} Mitgliedern voll. Steig ein, wenn jemand geht.",
  "start.bot":
    "Bots können nicht mitspielen. Um gegen den Computer zu spielen, verwende `computers`.",
  "start.stranger":
    "Nur Mitglieder dieses Servers können mitspielen. Nenne jemanden, der hier ist.",
  "start.seatedTwice":
    "Niemand kann zwei Plätze belegen. Du hast schon einen, also nenne nur andere Mitglieder.",
  "start.exactSeats":
    "{mode} hat {most, plural, one {# Platz} other {# Plätze}}. Ändere `seats` oder lass es weg.",
  "start.seatRange": "{mode} hat {fewest} bis {most} Plätze. Ändere `seats` oder lass es weg.",
  "start.tooManyPlayers":
    "Mit dir wären es {players}, aber dieses Spiel im Modus {mode} hat {seats, plural, one {# Platz} other {# Plätze}}. Gib weniger Mitglieder oder Computer an.",
  "start.raiseSeats":
    "Mit dir wären es {players}, aber dieses Spiel im Modus {mode} hat {seats, plural, one {# Platz} other {# Plätze}}. Gib weniger Mitglieder oder Computer an oder erhöhe `seats`.",
  "start.noSeats":
    "Im Modus {mode} gibt es keine Plätze, denn alle dürfen antworten. Lass `seats`, `computers`, `player2` und `player3` weg.",
  "start.noTeams": "{mode} wird nicht in Teams gespielt. Lass `teams` weg oder ändere `mode`.",
  "start.seatsAndTeams": "In einem Teamspiel ist jedes Team ein Platz. Lass `seats` weg.",
  "start.tooManyComputers":
    "Ein Computer belegt ein ganzes Team, und ein Team ist für Menschen. Setze `computers` auf höchstens {most} oder erhöhe `teams`.",
  "start.fixedRounds": "{mode} besteht immer aus einem Rätsel. Lass `rounds` weg.",
  "start.wheel":
    "{mode} verwendet keines der Radfelder, die dieses Rad hat. Wähle ein anderes Rad.",
  "start.packTooSmall":
    "Dieses Spiel braucht {needed, number} Rätsel, das Paket hat aber nur {count}. Wähle ein größeres Paket oder verringere `rounds`.",
  "busy.seated":
    "In diesem Kanal läuft schon ein Spiel. Du bist dabei: `/wof board` zeigt es, und mit `/wof leave` steigst du aus.",
  "busy.hosting":
    "In diesem Kanal läuft schon ein Spiel. Du leitest es: `/wof board` zeigt es, und `/wof stop` beendet es.",
  "busy.lobby":
    "In diesem Kanal gibt es schon ein Spiel. Es ist noch offen: Nimm mit `/wof join` Platz.",
  "busy.joinable":
    "In diesem Kanal läuft schon ein Spiel. Steig mit `/wof join` ein oder starte deines in einem anderen Kanal oder Thread.",
  "busy.crowd":
    "In diesem Kanal läuft schon ein Spiel. Alle dürfen mitmachen: Antworte mit `/solve`.",
  "busy.elsewhere":
    "In diesem Kanal läuft schon ein Spiel. Starte deines in einem anderen Kanal oder Thread oder probier `/wof daily`.",
  "busy.idle":
    "In diesem Kanal läuft schon ein Spiel. Bleibt die einzige Person darin untätig, kannst du deines <t:{at}:R> starten.",
  "host.cannotPlay":
    "Die Rätsel sind von dir, daher kannst du nicht mitspielen. `/wof skip` bringt das nächste, und `/wof stop` beendet das Spiel.",
  "host.tooFew":
    "{mode} braucht mindestens {needed} Rätsel, du hast {count} eingetippt. Füge weitere hinzu oder ändere `mode`.",
  "host.onePuzzle": "{mode} besteht immer aus einem Rätsel. Behalte eine Zeile oder ändere `mode`.",
  "host.line": "**Zeile {line}:** {problem}",
  "host.obscene":
    "**{puzzle}** enthält ein Wort, das ich nicht für dich poste. Ändere es, oder bitte die Moderation, das Spiel zu leiten.",
  "host.kept": "Niemand hat deine Rätsel gesehen, und deine Eingabe habe ich aufgehoben.",
  "host.notKept":
    "Ich erreiche meinen Speicher gerade nicht. Falls kein Spiel startet, kopiere deine Rätsel von hier und verwende `/wof host` noch einmal.",
  "match.repeated": "Das ist schon erledigt.",
  "match.noGame":
    "In diesem Kanal läuft kein Spiel. Starte eines mit `/wof play`. Für das Tagesrätsel nutze dessen Buttons.",
  "match.gameGone":
    "Dieses Spiel ist vorbei. Starte ein neues mit `/wof play` oder hol dir das aktuelle mit `/wof board`.",
  "match.stale":
    "Das Spiel ist schon weiter als diese Tafel. Nutze die neueste oder hol sie mit `/wof board`.",
  "match.notBegun":
    "Das Spiel hat noch nicht begonnen. Nutze die Buttons der Lobby zum Mitspielen, Verlassen, Starten oder Abbrechen.",
  "match.cannotStop":
    "Um ein Spiel zu stoppen, musst du es leiten oder die Berechtigung **Nachrichten verwalten** oder **Server verwalten** haben. Wer mitspielt, kann `/quit` oder `/wof leave` verwenden.",
  "match.cannotSkip":
    "Um ein Rätsel zu überspringen, musst du das Spiel leiten oder die Berechtigung **Nachrichten verwalten** oder **Server verwalten** haben.",
  "match.justDealt":
    "Gerade kam ein neues Rätsel, darum habe ich es behalten. Soll auch das weg, nutze `/wof skip` noch einmal.",
  "match.cleared":
    "Ein Mod hat das Spiel in diesem Kanal gelöscht. Starte ein neues mit `/wof start`.",
  "kick.notAllowed":
    "Nur die Spielleitung oder jemand mit **Nachrichten verwalten** oder **Server verwalten** kann jemanden entfernen.",
  "kick.self": "Das bist du selbst! Mit `/wof leave` verlässt du das Spiel.",
  "kick.host": "Das ist die Spielleitung. Mit `/wof stop` beendest du ihr Spiel.",
  "kick.banned": "Du wurdest aus diesem Spiel entfernt. Beim nächsten kannst du wieder mitmachen.",
  "match.menu": "Wähle 0 zum Beenden, 1 zum Lösen, 2 zum Drehen oder 3 für einen Vokalkauf.",
  "match.advised": "{reason} {advice}",
  "advice.join": "Drück Mitspielen oder nutze `/wof join`, um einzusteigen.",
  "advice.nextGame": "Mach beim nächsten mit oder probier solange `/wof daily`.",
  "advice.leave": "Mit `/wof leave` gibst du deinen Platz auf.",
  "advice.goOn": "Mach mit den Buttons der Tafel weiter oder hör mit `/quit` auf.",
  "advice.letter": "Wähle einen auf der Tafel oder verwende `/letter`.",
  "advice.spin": "Verwende `/spin`.",
  "advice.spinOrBuy": "Verwende `/spin` oder kaufe mit `/vowel` einen Vokal.",
  "advice.buying": "Du kaufst gerade einen Vokal: Wähle einen oder verwende `/vowel`.",
  "crowd.right": "Richtig! Am Ende der Runde bekommst du **{amount}**. Nicht verraten!",
  "crowd.wrong": "Das ist es nicht.",
  "quit.giveUp": "Dieses Rätsel aufgeben? Das zählt als Niederlage.",
  "quit.endOrLeave":
    "Das Spiel für alle beenden oder es nur verlassen und die anderen weiterspielen lassen?",
  "quit.endEitherWay": "Das Spiel beenden? Ohne dich wären es zu wenige.",
  "quit.endOnly": "Das Spiel für alle beenden?",
  "quit.leaveOnly": "Dieses Spiel verlassen? Die anderen spielen weiter.",
  "quit.stayed": "Das Spiel geht weiter. Zurück zur Tafel!",
  "forget.done":
    "Erledigt. Ich habe deine Wertung und dein Tagesrätsel gelöscht und dich hier aus allen Spielen genommen.",
  "called.starting": "{players}, gleich geht’s los!",
  "lobby.tooManyWaiting":
    "Da ist nur Platz für {seats}, aber {players} sind schon dabei. Wähl etwas Größeres.",
  "lobby.full": "Dieses Spiel ist voll. Beim nächsten kannst du mitmachen.",
  "pause.notAllowed":
    "Nur die Spielleitung oder ein Moderator kann ein Spiel pausieren oder fortsetzen.",
  "pause.already": "Das Spiel ist schon pausiert.",
  "pause.notPaused": "Das Spiel ist nicht pausiert. Weiter geht’s!",
  "pause.isPaused":
    "Das Spiel ist pausiert. Es geht weiter, sobald die Spielleitung oder ein Moderator **Fortsetzen** drückt.",
  "host.packLanguage":
    "Dieses Paket hat seine eigene Sprache: {language}. Lass `language` weg, das gilt nur für getippte Rätsel.",
  "pause.inDm": "⏸️ **Pause.** Drück Fortsetzen, wenn es weitergehen soll.",
};
