import type { schedules as english } from "../en/schedules.ts";
import type { Translation } from "../message.ts";

export const schedules: Translation<typeof english> = {
  "about.admin.schedule": "Messages et parties à heure fixe",
  "about.admin.schedule.add": "Programme le message du jour ou une partie",
  "about.admin.schedule.what": "Message du jour ou partie",
  "about.admin.schedule.time": "Par exemple 19h30, dans le fuseau du serveur",
  "about.admin.schedule.days": "Par exemple ven ou lun,mer (par défaut : tous les jours)",
  "about.admin.schedule.channel": "Où (par défaut : ce salon)",
  "about.admin.schedule.role": "Un rôle à mentionner chaque fois",
  "about.admin.schedule.mode": "Quel jeu (par défaut : Foule)",
  "about.admin.schedule.list": "Affiche les programmations du serveur",
  "about.admin.schedule.remove": "Supprime une programmation",
  "select.schedule.daily": "Message du jour",
  "select.schedule.game": "Partie",
  "select.schedule.remove": "Laquelle supprimer ?",
  "schedule.everyDay": "tous les jours",
  "schedule.next": "Prochaine fois : {when}",
  "schedule.zone": "Le fuseau du serveur est {zone}. Change-le avec `/wof-admin setup`.",
  "schedule.resume": "Reprendre la {number}",
  "schedule.removed": "Supprimé : {schedule}",
  "schedule.none": "Rien n’est encore programmé. Essaie `/wof-admin setup`.",
  "schedule.gone": "Cette programmation a déjà été supprimée.",
  "schedule.tooMany":
    "Un serveur peut avoir {most, number} programmations. Fais de la place avec `/wof-admin schedule remove`.",
  "schedule.badTime": "Je ne reconnais pas l’heure **{typed}**. Essaie `19:30` ou `7:30pm`.",
  "schedule.badDays":
    "Je ne reconnais pas les jours **{typed}**. Essaie `fri`, `mon,wed` ou `mon-fri`.",
  "schedule.gamesOnly":
    "`mode` et `puzzles` ne servent qu’aux parties. Choisis le pack du défi du jour avec `/wof-admin settings daily_puzzles:`.",
  "schedule.notEveryone":
    "Je ne mentionne pas tout le serveur. Choisis un rôle que les membres prennent s’ils le veulent, par exemple un nouveau rôle Joueurs.",
  "schedule.cannotPing":
    "Ce rôle ne peut pas être mentionné. Autorise tout le monde à le faire dans **Paramètres du serveur > Rôles**, ou choisis-en un qui le permet, par exemple un nouveau rôle Joueurs.",
  "schedule.noChannel": "Je ne trouve pas ce salon. Choisis-en un autre.",
  "schedule.cannotPost":
    "Pour publier dans {channel}, il m’y faut {permissions}. Autorise-le ou choisis un autre salon.",
  "schedule.paused.channelGone":
    "En pause : son salon a été supprimé. Supprime-la et recrée-la ailleurs.",
  "schedule.paused.noPermission":
    "En pause : je n’ai pas eu le droit d’y publier. Vérifie mes permissions dans ce salon, puis reprends-la.",
  "schedule.paused.noPlayers": "En pause : personne n’a joué, 14 fois de suite.",
  "schedule.paused.cannotStart":
    "En pause : la partie n’a pas pu démarrer avec ce pack ou cette roue. Reprends-la pour savoir pourquoi.",
  "button.countMeIn": "J’en suis",
  "button.countMeOut": "Finalement non",
  "signUp.heading": "🎉 On joue ! {mode} commence <t:{at}:R>",
  "signUp.count":
    "Inscris-toi, et je te préviens au départ.{count, plural, =0 {} other { Déjà inscrits : **#**}}",
  "signUp.in": "C’est noté ! Je te préviens au départ.",
  "signUp.out": "D’accord, je ne te préviens pas cette fois.",
  "signUp.closed":
    "Les inscriptions à cette partie sont closes. Lances-en une quand tu veux avec `/wof play`.",
  "signUp.full": "La liste est pleine, je ne pourrai pas te prévenir. Viens quand même !",
  "signUp.started": "🎉 La partie du {when} a commencé. Tant qu’elle dure, `/wof board` l’affiche.",
  "signUp.calledOff": "Désolé, la partie du {when} est annulée. Lance la tienne avec `/wof play` !",
  "lobby.joinCountdown": "Appuie sur **Rejoindre** pour jouer ! La partie commence <t:{at}:R>.",
  "lobby.nobodyJoined": "Personne n’a rejoint la partie, ce sera pour une autre fois.",
};
