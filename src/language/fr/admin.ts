import type { admin as english } from "../en/admin.ts";
import type { Translation } from "../message.ts";

export const admin: Translation<typeof english> = {
  "about.admin": "Gérer les énigmes, les roues et les paramètres de ce serveur",
  "about.admin.load":
    "Charger un fichier d’énigmes, de roue ou les deux, comme choix par défaut du serveur",
  "about.admin.load.puzzles": "Des énigmes au format texte, CSV, JSON ou xlsx",
  "about.admin.load.wheel": "Des cases : montants, BANKRUPT, LOSE_TURN et celles de La Foire",
  "about.admin.load.name": "Le nom à lui donner (par défaut : celui du fichier)",
  "about.admin.load.replace": "Écraser l’élément qui porte le même nom",
  "about.admin.load.skip_bad": "Ignorer les lignes incorrectes au lieu de refuser le fichier",
  "about.admin.load.swap": "Inverser la catégorie et la phrase",
  "about.admin.load.encoding": "L’encodage du fichier, par exemple windows-1250",
  "about.admin.load.separator": "Ce qui sépare les champs : n’importe quel texte, ou tab",
  "about.admin.load.columns":
    "Les champs dans l’ordre, par exemple category,phrase ou -,phrase,category",
  "about.admin.load.header": "Si la ligne 1 est un en-tête",
  "about.admin.load.language": "La langue des énigmes, qui détermine leur alphabet",
  "about.admin.load.hidden":
    "Réserver les fichiers aux membres qui ont Gérer le serveur, sans les mettre par défaut",
  "about.admin.add": "Ajouter une énigme à un pack",
  "about.admin.add.category": "L’indice",
  "about.admin.add.phrase": "La réponse",
  "about.admin.add.puzzles": "Le pack auquel l’ajouter (par défaut : custom)",
  "about.admin.drop": "Retirer une énigme d’un pack",
  "about.admin.drop.puzzles": "Le pack d’énigmes (par défaut : celui du serveur)",
  "about.admin.reset": "Effacer les résultats de ce serveur, ou ceux d’un membre",
  "about.admin.reset.member": "Les résultats de qui (par défaut : de tout le monde)",
  "about.admin.list": "Lister les packs et les roues de ce serveur",
  "about.admin.use": "Choisir le pack ou la roue des nouvelles parties",
  "about.admin.use.puzzles": "Le pack à utiliser",
  "about.admin.use.wheel": "La roue à utiliser",
  "about.admin.export": "Obtenir un pack ou une roue sous forme de fichier",
  "about.admin.export.puzzles": "Le pack à exporter",
  "about.admin.export.wheel": "La roue à exporter",
  "about.admin.remove": "Supprimer un pack ou une roue de ce serveur",
  "about.admin.remove.puzzles": "Le pack à supprimer",
  "about.admin.remove.wheel": "La roue à supprimer",
  "about.admin.settings": "Afficher ou modifier les paramètres de ce serveur",
  "about.admin.settings.turn_seconds":
    "Temps par coup : de 10 à 86400, ou 0 pour jouer sans chrono",
  "about.admin.settings.timezone": "Fuseau horaire du défi du jour",
  "about.admin.settings.style": "Afficher le tableau en texte ou en image",
  "about.admin.settings.theme": "Les couleurs de l’image",
  "about.admin.settings.animate":
    "Montrer chaque lancer par une courte animation à côté du tableau",
  "about.admin.settings.language": "La langue des messages publics et des énigmes de base",
  "style.text": "texte",
  "style.picture": "image",
  "theme.night": "nuit",
  "theme.day": "jour",
  "admin.attachFile": "Joins un fichier dans `puzzles`, dans `wheel` ou dans les deux.",
  "admin.nameToUse":
    "Indique dans `puzzles` ou `wheel` ce qu’il faut utiliser. `/wof-admin list` affiche tout.",
  "admin.nameToRemove":
    "Indique dans `puzzles` ou `wheel` ce qu’il faut supprimer. `/wof-admin list` affiche tout.",
  "admin.managersOnly":
    "Il faut pour cela la permission **Gérer le serveur**. Rien n’a été modifié.",
  "library.loaded": "C’est chargé !",
  "library.loadedHidden.puzzles":
    "Le pack **{name}** est masqué : seuls les membres qui ont la permission **Gérer le serveur** peuvent le voir ou lancer une partie avec.",
  "library.loadedHidden.wheel":
    "La roue **{name}** est masquée : seuls les membres qui ont la permission **Gérer le serveur** peuvent la voir ou lancer une partie avec.",
  "library.done": "C’est fait.",
  "library.removed": "C’est supprimé. Les parties en cours continuent.",
  "library.defaultPack": "Les nouvelles parties utilisent le pack **{name}**.",
  "library.defaultWheel":
    "Le mode Classique utilise la roue **{name}**. Pour un autre mode, indique-la dans `/wof start`.",
  "library.ownWheels": "Chaque mode utilise sa propre roue.",
  "library.added":
    "Énigme ajoutée : **{phrase}**, avec l’indice **{category}**. Le pack **{name}** compte {count, plural, one {# énigme} other {# énigmes}}.",
  "library.howToPlay":
    "Pour jouer avec ce pack, indique-le dans l’option `puzzles` de `/wof start`.",
  "library.dropped":
    "Énigme retirée : **{phrase}**. Il reste {count, plural, one {# énigme} other {# énigmes}} dans le pack **{name}**. Les parties en cours continuent.",
  "library.blocked":
    "Elle est bloquée sur ce serveur à partir du prochain défi du jour. Pour la rétablir, utilise `/wof-admin add` sur ce pack.",
  "library.packs": "PACKS D’ÉNIGMES",
  "library.wheels": "ROUES",
  "library.puzzleCount": "{count, plural, one {# énigme} other {# énigmes}}",
  "library.wedgeCount": "{count, plural, one {# case} other {# cases}}",
  "library.blockedCount": "{count, plural, one {# bloquée} other {# bloquées}}",
  "library.tagBundled": "de base",
  "library.tagHidden": "masqué",
  "library.tagDefault": "par défaut",
  "library.usage":
    "Packs et roues propres à ce serveur : {count, number} sur {most, number}, soit {used} Mo sur {megabytes, number}.",
  "library.unknown":
    "{kind, select, wheel {Ce serveur n’a aucune roue nommée **{name}**.} other {Ce serveur n’a aucun pack nommé **{name}**.}} Choisis l’une des suggestions pendant la saisie.",
  "library.gone":
    "{kind, select, wheel {La roue de cette partie a depuis été supprimée ou remplacée.} other {Le pack de cette partie a depuis été supprimé ou remplacé.}} Recommence avec `/wof start`.",
  "library.bundledName":
    "{kind, select, wheel {La roue **{name}** est fournie de base et ne peut pas être remplacée.} other {Le pack **{name}** est fourni de base et ne peut pas être remplacé.}} Pour charger ton fichier, donne-lui un autre `name`.",
  "library.bundledRemoval":
    "{kind, select, wheel {La roue **{name}** est fournie de base et ne peut pas être supprimée.} other {Le pack **{name}** est fourni de base et ne peut pas être supprimé.}} Change le choix par défaut avec `/wof-admin use`.",
  "library.nameInUse":
    "{kind, select, wheel {Il existe déjà une roue nommée **{name}**, donc rien n’a été modifié.} other {Il existe déjà un pack nommé **{name}**, donc rien n’a été modifié.}} Active `replace` pour l’écraser, ou donne un autre `name`.",
  "library.tooManyItems":
    "Un serveur peut garder {most, number} packs et roues. Rien n’a été modifié. Fais de la place avec `/wof-admin remove`.",
  "library.tooManyBytes":
    "Un serveur peut garder {megabytes, number} Mo de packs et de roues. Rien n’a été modifié. Fais de la place avec `/wof-admin remove`.",
  "library.tooManyBytesHeld":
    "Un serveur peut garder {megabytes, number} Mo de packs et de roues. Un pack remplacé ou supprimé compte jusqu’à la fin de sa dernière partie. Rien n’a été modifié. Fais de la place avec `/wof-admin remove`.",
  "library.hiddenDefault.puzzles":
    "Le pack **{name}** est masqué et ne peut pas être le pack par défaut. Indique-le dans `/wof start`, ou recharge-le avec `replace` et `hidden:False`.",
  "library.hiddenDefault.wheel":
    "La roue **{name}** est masquée, elle ne peut donc pas servir par défaut. Indique-la dans `/wof start`, ou recharge-la avec `replace` et `hidden:False`.",
  "library.bundledAddition":
    "Le pack **{name}** est fourni de base et ne reprend que les énigmes qu’on lui a retirées. Retire `puzzles` pour ajouter la tienne à `custom`.",
  "library.repeat": "Le pack **{name}** contient déjà **{phrase}**.",
  "library.packFull":
    "Le pack **{name}** a atteint la limite de {most, number} énigmes. Choisis-en un autre.",
  "library.noSuchPhrase":
    "Le pack **{name}** ne contient pas **{phrase}**. Choisis d’abord `puzzles`, puis l’une des suggestions.",
  "library.lastPuzzle":
    "C’est la dernière énigme du pack **{name}**, et un pack ne peut pas être vide. Rien n’a été modifié.",
  "settings.saved": "C’est enregistré.",
  "settings.clockNote": "Les parties en cours adoptent ce chrono dès leur prochain coup.",
  "settings.zoneNote": "Le fuseau horaire s’applique à partir du prochain défi du jour.",
  "settings.languageNote": "Le prochain défi du jour sera dans cette langue.",
  "settings.noClock": "sans chrono",
  "settings.autoLanguage": "selon la langue du serveur sur Discord",
  "settings.badTurnSeconds":
    "`turn_seconds` doit valoir de {shortest} à {longest}, ou 0 pour jouer sans chrono. Rien n’a été modifié.",
  "settings.unknownZone":
    "Je ne connais pas le fuseau horaire **{name}**. Choisis l’une des suggestions, comme `Europe/Paris`.",
  "preview.question": "**Est-ce que c’est bon ?** Rien n’est enregistré sans ton accord.",
  "preview.chooseAnother":
    "**Le fichier ne peut pas être lu ainsi.** Fais un autre choix ci-dessous. Rien n’est encore enregistré.",
  "preview.unknownWedge":
    "Je ne connais pas la case **{text}**. Dis-moi ci-dessous ce que c’est, ou laisse-la de côté.",
  "preview.changed": "Quelque chose a changé depuis cet aperçu : vérifie-le à nouveau.",
  "preview.replaces": "L’enregistrement remplacera **{name}**.",
  "preview.nothingToReplace":
    "Il n’y a rien à remplacer sous le nom **{name}** : l’enregistrement fera donc un ajout.",
  "preview.hidden": "**{name}** restera masqué.",
  "preview.save": "Enregistrer",
  "preview.saveOnly": "Enregistrer, pas par défaut",
  "preview.cancel": "Annuler",
  "preview.cancelled": "Annulé. Rien n’a été enregistré.",
  "preview.expired":
    "Cet aperçu a expiré ou a déjà servi. `/wof-admin list` montre ce qui est enregistré, et `/wof-admin load` permet de recommencer.",
  "preview.notYours": "Seule la personne qui a envoyé ce fichier peut utiliser son aperçu.",
  "select.reading.puzzles": "Lire les énigmes autrement…",
  "select.reading.wheel": "Lire la roue autrement…",
  "select.language": "Changer la langue des énigmes…",
  "select.wedge": "Que signifie « {text} » ?",
  "select.leaveOut": "La laisser de côté",
  "select.wedgesAgain": "Me redemander pour les cases inconnues",

  "download.status": "Le téléchargement a échoué (HTTP {status}). Joins le fichier à nouveau.",
  "download.elsewhere":
    "Son adresse ne mène pas aux serveurs de fichiers de Discord. Joins-le à nouveau.",
  "download.failed": "Le téléchargement a échoué. Réessaie dans un instant.",
  "download.timedOut": "Le téléchargement a pris trop de temps. Réessaie dans un instant.",
  "download.tooLarge":
    "Le fichier dépasse la limite de {limit, number} Mo. Découpe-le en fichiers plus petits.",
  "files.busy":
    "Ce serveur a déjà {limit, number} opérations de ce type en cours, ce qui est la limite. Réessaie quand elles seront terminées.",
  "files.restarting": "Je redémarre, donc cela n’a pas été fait. Renvoie-le dans un instant.",
  "files.unchanged": "Rien n’a été modifié. Réessaie une fois le problème réglé.",
  "files.exported": "Voici {kind, select, wheel {la roue} other {le pack}} **{name}**.",
  "files.exportedPart": "Voici le pack **{name}**, fichier {part, number} sur {parts, number}.",
};
