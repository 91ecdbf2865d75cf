import type { schedules as english } from "../en/schedules.ts";
import type { Translation } from "../message.ts";

export const schedules: Translation<typeof english> = {
  "about.admin.schedule": "Beiträge und Spiele zu festen Zeiten",
  "about.admin.schedule.add": "Den Tagesbeitrag oder ein Spiel planen",
  "about.admin.schedule.what": "Tagesbeitrag oder Spiel",
  "about.admin.schedule.time": "Zum Beispiel 19:30, in der Zeitzone des Servers",
  "about.admin.schedule.days": "Zum Beispiel fr oder mo,mi (Standard: täglich)",
  "about.admin.schedule.channel": "Wo (Standard: dieser Kanal)",
  "about.admin.schedule.role": "Eine Rolle, die jedes Mal gepingt wird",
  "about.admin.schedule.mode": "Welches Spiel (Standard: Publikum)",
  "about.admin.schedule.list": "Die Zeitpläne dieses Servers zeigen",
  "about.admin.schedule.remove": "Einen Zeitplan entfernen",
  "select.schedule.daily": "Tagesbeitrag",
  "select.schedule.game": "Spiel",
  "select.schedule.remove": "Welchen soll ich entfernen?",
  "schedule.everyDay": "täglich",
  "schedule.next": "Nächstes Mal: {when}",
  "schedule.zone": "Die Zeitzone des Servers ist {zone}. Ändere sie mit `/wof-admin setup`.",
  "schedule.resume": "Nr. {number} fortsetzen",
  "schedule.removed": "Entfernt: {schedule}",
  "schedule.none": "Noch ist nichts geplant. Probier `/wof-admin setup`.",
  "schedule.gone": "Dieser Zeitplan wurde schon entfernt.",
  "schedule.tooMany":
    "Ein Server kann {most, number} Zeitpläne haben. Schaff Platz mit `/wof-admin schedule remove`.",
  "schedule.badTime": "**{typed}** verstehe ich nicht als Uhrzeit. Probier `19:30` oder `7:30pm`.",
  "schedule.badDays":
    "**{typed}** verstehe ich nicht als Wochentage. Probier `fri`, `mon,wed` oder `mon-fri`.",
  "schedule.gamesOnly":
    "`mode` und `puzzles` gelten nur für Spiele. Das Paket fürs Tagesrätsel wählst du mit `/wof-admin settings daily_puzzles:`.",
  "schedule.notEveryone":
    "Ich pinge nicht den ganzen Server. Wähle eine Rolle, die man freiwillig hat, etwa eine neue Rolle namens Spieler.",
  "schedule.cannotPing":
    "Diese Rolle lässt sich nicht pingen. Erlaube unter **Servereinstellungen > Rollen** allen, sie zu erwähnen, oder wähle eine, bei der das geht, etwa eine neue Rolle namens Spieler.",
  "schedule.noChannel": "Diesen Kanal finde ich nicht. Wähle einen anderen.",
  "schedule.cannotPost":
    "Um in {channel} zu posten, brauche ich dort {permissions}. Erlaube das oder wähle einen anderen Kanal.",
  "schedule.paused.channelGone":
    "Pausiert: Der Kanal wurde gelöscht. Entferne den Zeitplan und leg ihn woanders neu an.",
  "schedule.paused.noPermission":
    "Pausiert: Ich durfte dort nicht posten. Prüfe meine Rechte in dem Kanal und setze ihn dann fort.",
  "schedule.paused.noPlayers": "Pausiert: 14-mal hintereinander hat niemand mitgespielt.",
  "schedule.paused.cannotStart":
    "Pausiert: Das Spiel konnte mit diesem Paket oder Rad nicht starten. Setze es fort, um den Grund zu sehen.",
  "button.countMeIn": "Ich bin dabei",
  "button.countMeOut": "Doch nicht",
  "signUp.heading": "🎉 Spielzeit! {mode} beginnt <t:{at}:R>",
  "signUp.count":
    "Melde dich an, dann pinge ich dich zum Start.{count, plural, =0 {} other { Bisher dabei: **#**}}",
  "signUp.in": "Du bist dabei! Ich pinge dich zum Start.",
  "signUp.out": "Okay, diesmal pinge ich dich nicht.",
  "signUp.closed":
    "Die Anmeldung für dieses Spiel ist vorbei. Mit `/wof play` startest du jederzeit eins.",
  "signUp.full": "Die Liste ist voll, ich kann dich nicht pingen. Komm trotzdem vorbei!",
  "signUp.started":
    "🎉 Das Spiel vom {when} hat begonnen. Solange es läuft, zeigt es `/wof board`.",
  "signUp.calledOff": "Das Spiel vom {when} fällt leider aus. Starte dein eigenes mit `/wof play`!",
  "lobby.joinCountdown":
    "Drück auf **Mitspielen**, um dabei zu sein! Das Spiel beginnt <t:{at}:R>.",
  "lobby.nobodyJoined": "Niemand ist eingestiegen, also fällt das Spiel diesmal aus.",
};
