import type { admin as english } from "../en/admin.ts";
import type { Translation } from "../message.ts";

export const admin: Translation<typeof english> = {
  "about.admin": "Rätsel, Räder und Einstellungen dieses Servers verwalten",
  "about.admin.load": "Eine Rätseldatei, eine Raddatei oder beide als Standard des Servers laden",
  "about.admin.load.puzzles": "Rätsel als Text, CSV, JSON oder xlsx",
  "about.admin.load.wheel": "Radfelder: Beträge, BANKRUPT, LOSE_TURN und die des Jahrmarkts",
  "about.admin.load.name": "Wie es heißen soll (Standard: der Dateiname)",
  "about.admin.load.replace": "Gleichnamiges Paket oder Rad überschreiben",
  "about.admin.load.skip_bad": "Fehlerhafte Zeilen auslassen, statt die Datei abzulehnen",
  "about.admin.load.swap": "Kategorie und Begriff vertauschen",
  "about.admin.load.encoding": "Die Zeichenkodierung der Datei, etwa windows-1250",
  "about.admin.load.separator": "Was zwischen den Feldern steht: beliebiger Text oder tab",
  "about.admin.load.columns":
    "Die Felder der Reihe nach, etwa category,phrase oder -,phrase,category",
  "about.admin.load.header": "Ob Zeile 1 eine Kopfzeile ist",
  "about.admin.load.language": "Die Sprache der Rätsel, die ihr Alphabet bestimmt",
  "about.admin.load.hidden":
    "Die Dateien nur für Mitglieder mit „Server verwalten“ laden, nicht als Standard",
  "about.admin.add": "Einem Paket ein Rätsel hinzufügen",
  "about.admin.add.category": "Der Hinweis",
  "about.admin.add.phrase": "Die Lösung",
  "about.admin.add.puzzles": "Das Paket, in das es kommt (Standard: custom)",
  "about.admin.drop": "Ein Rätsel aus einem Paket nehmen",
  "about.admin.drop.puzzles": "Das Rätselpaket (Standard: das des Servers)",
  "about.admin.reset": "Die Wertung dieses Servers oder eines Mitglieds löschen",
  "about.admin.reset.member": "Wessen Wertung (Standard: die von allen)",
  "about.admin.list": "Die Pakete und Räder dieses Servers auflisten",
  "about.admin.use": "Paket oder Rad für neue Spiele wählen",
  "about.admin.use.puzzles": "Das gewünschte Paket",
  "about.admin.use.wheel": "Das gewünschte Rad",
  "about.admin.export": "Ein Paket oder Rad als Datei erhalten",
  "about.admin.export.puzzles": "Das Paket, das exportiert wird",
  "about.admin.export.wheel": "Das Rad, das exportiert wird",
  "about.admin.remove": "Ein Paket oder Rad von diesem Server entfernen",
  "about.admin.remove.puzzles": "Das Paket, das entfernt wird",
  "about.admin.remove.wheel": "Das Rad, das entfernt wird",
  "about.admin.settings": "Die Einstellungen dieses Servers anzeigen oder ändern",
  "about.admin.settings.turn_seconds": "Zeit pro Zug: 10 bis 86400, oder 0 für kein Zeitlimit",
  "about.admin.settings.timezone": "Zeitzone für das Tagesrätsel",
  "about.admin.settings.style": "Die Tafel als Text oder als Bild zeigen",
  "about.admin.settings.theme": "Die Farben des Bildes",
  "about.admin.settings.animate": "Jeden Dreh als kurze Animation neben der Tafel zeigen",
  "about.admin.settings.language":
    "Die Sprache der öffentlichen Nachrichten und der mitgelieferten Rätsel",
  "style.text": "Text",
  "style.picture": "Bild",
  "theme.night": "Nacht",
  "theme.day": "Tag",
  "admin.attachFile": "Hänge bei `puzzles`, `wheel` oder beiden eine Datei an.",
  "admin.nameToUse":
    "Gib mit `puzzles` oder `wheel` an, was verwendet werden soll. `/wof-admin list` zeigt alles an.",
  "admin.nameToRemove":
    "Gib mit `puzzles` oder `wheel` an, was entfernt werden soll. `/wof-admin list` zeigt alles an.",
  "admin.managersOnly":
    "Dafür brauchst du die Berechtigung **Server verwalten**. Es wurde nichts geändert.",
  "library.loaded": "Geladen!",
  "library.loadedHidden.puzzles":
    "Das Paket **{name}** ist verborgen: Nur Mitglieder mit der Berechtigung **Server verwalten** können es sehen oder damit ein Spiel starten.",
  "library.loadedHidden.wheel":
    "Das Rad **{name}** ist verborgen: Nur Mitglieder mit der Berechtigung **Server verwalten** können es sehen oder damit ein Spiel starten.",
  "library.done": "Erledigt.",
  "library.removed": "Entfernt. Laufende Spiele gehen weiter.",
  "library.defaultPack": "Neue Spiele verwenden das Paket **{name}**.",
  "library.defaultWheel":
    "In Klassik dreht sich das Rad **{name}**. Für einen anderen Modus gib es bei `/wof start` an.",
  "library.ownWheels": "Jeder Modus hat sein eigenes Rad.",
  "library.added":
    "**{phrase}** wurde mit dem Hinweis **{category}** hinzugefügt. Das Paket **{name}** hat {count, number} Rätsel.",
  "library.howToPlay": "Um es zu spielen, gib es bei `/wof start` als `puzzles` an.",
  "library.dropped":
    "**{phrase}** wurde herausgenommen. Das Paket **{name}** hat noch {count, number} Rätsel. Laufende Spiele gehen weiter.",
  "library.blocked":
    "Es ist auf diesem Server ab dem nächsten Tagesrätsel gesperrt. Mit `/wof-admin add` holst du es in das Paket zurück.",
  "library.packs": "RÄTSELPAKETE",
  "library.wheels": "RÄDER",
  "library.puzzleCount": "{count, number} Rätsel",
  "library.wedgeCount": "{count, plural, one {# Radfeld} other {# Radfelder}}",
  "library.blockedCount": "{count, number} gesperrt",
  "library.tagBundled": "mitgeliefert",
  "library.tagHidden": "verborgen",
  "library.tagDefault": "Standard",
  "library.usage":
    "Dieser Server hat {count, number} von {most, number} eigenen Paketen und Rädern und belegt {used} von {megabytes, number} MB.",
  "library.unknown":
    "Dieser Server hat kein {kind, select, wheel {Rad} other {Paket}} namens **{name}**. Wähle beim Tippen einen der Vorschläge.",
  "library.gone":
    "Das {kind, select, wheel {Rad} other {Paket}} dieses Spiels wurde inzwischen entfernt oder ersetzt. Fang mit `/wof start` neu an.",
  "library.bundledName":
    "Das {kind, select, wheel {Rad} other {Paket}} **{name}** ist mitgeliefert und lässt sich nicht ersetzen. Gib deinem eigenen mit `name` einen anderen Namen.",
  "library.bundledRemoval":
    "Das {kind, select, wheel {Rad} other {Paket}} **{name}** ist mitgeliefert und lässt sich nicht entfernen. Wähle mit `/wof-admin use` einen anderen Standard.",
  "library.nameInUse":
    "Es gibt schon ein {kind, select, wheel {Rad} other {Paket}} namens **{name}**, daher wurde nichts geändert. Überschreibe es mit `replace` oder wähle mit `name` einen anderen Namen.",
  "library.tooManyItems":
    "Ein Server kann {most, number} Pakete und Räder speichern. Es wurde nichts geändert. Schaffe Platz mit `/wof-admin remove`.",
  "library.tooManyBytes":
    "Ein Server kann {megabytes, number} MB an Paketen und Rädern speichern. Es wurde nichts geändert. Schaffe Platz mit `/wof-admin remove`.",
  "library.tooManyBytesHeld":
    "Ein Server kann {megabytes, number} MB an Paketen und Rädern speichern. Ein ersetztes oder entferntes Paket zählt mit, bis sein letztes Spiel endet. Es wurde nichts geändert. Schaffe Platz mit `/wof-admin remove`.",
  "library.hiddenDefault.puzzles":
    "Das Paket **{name}** ist verborgen und kann daher nicht der Standard sein. Gib es bei `/wof start` an oder lade es mit `replace` und `hidden:False` neu.",
  "library.hiddenDefault.wheel":
    "Das Rad **{name}** ist verborgen und kann daher nicht Standard sein. Gib es bei `/wof start` an oder lade es mit `replace` und `hidden:False` neu.",
  "library.bundledAddition":
    "Das Paket **{name}** ist mitgeliefert und nimmt nur seine eigenen herausgenommenen Rätsel wieder auf. Lass `puzzles` weg, dann kommt deines zu `custom`.",
  "library.repeat": "Das Paket **{name}** enthält **{phrase}** schon.",
  "library.packFull":
    "Das Paket **{name}** hat das Limit von {most, number} Rätseln erreicht. Nimm ein anderes.",
  "library.noSuchPhrase":
    "Das Paket **{name}** enthält **{phrase}** nicht. Wähle erst `puzzles` und dann einen der Vorschläge.",
  "library.lastPuzzle":
    "Das ist das letzte Rätsel im Paket **{name}**, und ein Paket darf nicht leer sein. Es wurde nichts geändert.",
  "settings.saved": "Gespeichert.",
  "settings.clockNote": "In laufenden Spielen gilt das Zeitlimit ab dem nächsten Zug.",
  "settings.zoneNote": "Die Zeitzone gilt ab dem nächsten Tagesrätsel.",
  "settings.languageNote": "Für das Tagesrätsel gilt die Sprache ab dem nächsten Tag.",
  "settings.noClock": "kein Zeitlimit",
  "settings.autoLanguage": "wie die Discord-Sprache des Servers",
  "settings.badTurnSeconds":
    "`turn_seconds` muss zwischen {shortest} und {longest} liegen oder 0 sein (kein Zeitlimit). Es wurde nichts geändert.",
  "settings.unknownZone":
    "Die Zeitzone **{name}** kenne ich nicht. Wähle einen der Vorschläge, etwa `Europe/Paris`.",
  "preview.question": "**Sieht das richtig aus?** Gespeichert wird erst, wenn du es sagst.",
  "preview.chooseAnother":
    "**So lässt sich die Datei nicht lesen.** Wähle unten etwas anderes. Noch ist nichts gespeichert.",
  "preview.unknownWedge":
    "Das Radfeld **{text}** kenne ich nicht. Sag mir unten, was es ist, oder lass es weg.",
  "preview.changed":
    "Seit dieser Vorschau hat sich etwas geändert. Schau bitte noch einmal drüber.",
  "preview.replaces": "Beim Speichern wird **{name}** ersetzt.",
  "preview.nothingToReplace":
    "Es gibt nichts namens **{name}** zu ersetzen, also wird es beim Speichern neu angelegt.",
  "preview.hidden": "**{name}** wird verborgen.",
  "preview.save": "Speichern",
  "preview.saveOnly": "Speichern, nicht als Standard",
  "preview.cancel": "Abbrechen",
  "preview.cancelled": "Abgebrochen. Es wurde nichts gespeichert.",
  "preview.expired":
    "Diese Vorschau ist abgelaufen oder wurde schon benutzt. `/wof-admin list` zeigt, was gespeichert ist, und mit `/wof-admin load` fängst du neu an.",
  "preview.notYours": "Nur wer die Datei hochgeladen hat, kann ihre Vorschau benutzen.",
  "select.reading.puzzles": "Die Rätsel anders lesen…",
  "select.reading.wheel": "Das Rad anders lesen…",
  "select.language": "Sprache der Rätsel ändern…",
  "select.wedge": "Was ist „{text}“?",
  "select.leaveOut": "Weglassen",
  "select.wedgesAgain": "Noch einmal nach den unbekannten Radfeldern fragen",

  "download.status":
    "Der Download ist fehlgeschlagen (HTTP {status}). Hänge die Datei noch einmal an.",
  "download.elsewhere":
    "Die Adresse führt nicht zu Discords eigenen Dateiservern. Hänge die Datei noch einmal an.",
  "download.failed": "Der Download ist fehlgeschlagen. Versuch es gleich noch einmal.",
  "download.timedOut": "Der Download hat zu lange gedauert. Versuch es gleich noch einmal.",
  "download.tooLarge":
    "Die Datei überschreitet das Limit von {limit, number} MB. Teile sie in kleinere Dateien auf.",
  "files.busy":
    "Auf diesem Server laufen schon {limit, number} solcher Vorgänge, mehr geht nicht. Versuch es wieder, wenn sie fertig sind.",
  "files.restarting":
    "Ich starte gerade neu, daher wurde das nicht ausgeführt. Schick es gleich noch einmal.",
  "files.unchanged": "Es wurde nichts geändert. Versuch es wieder, sobald das behoben ist.",
  "files.exported": "Hier ist das {kind, select, wheel {Rad} other {Paket}} **{name}**.",
  "files.exportedPart": "Hier ist das Paket **{name}**, Teil {part, number} von {parts, number}.",
};
