import type { reader as english } from "../en/reader.ts";
import type { Translation } from "../message.ts";

export const reader: Translation<typeof english> = {
  "report.puzzles": "{name} : {count, plural, one {# énigme} other {# énigmes}}",
  "report.wheel": "{name} : {count, plural, one {# case} other {# cases}}",
  "report.layout": "Structure : {layout}",
  "report.language": "Langue : {language}",
  "report.note": "Remarque : {note}",
  "report.categories": "{count, plural, one {# catégorie} other {# catégories}} : {names}",
  "report.sample": "Quelques-unes de ses énigmes (indice / phrase) :",
  "report.wedges": "Cases : {wedges}",
  "report.skipped":
    "{count, plural, one {# ligne incorrecte ignorée} other {# lignes incorrectes ignorées}} :",
  "report.refused": "{name} n’a pas été chargé :",
  "report.badRows":
    "{name} n’a pas été chargé. Il contient {count, plural, one {# ligne incorrecte} other {# lignes incorrectes}} :",
  "report.firstTen": "(voici les 10 premières)",
  "report.line": "ligne {line} : {problem}",
  "report.sheet": "Feuille « {sheet} » : {problem}",
  "report.skippable": "Corrige le fichier, ou utilise {option} pour charger le reste.",
  "report.unsure": "Cette lecture est une supposition : vérifie qu’elle est correcte.",
  "report.others": "Autres façons de le lire :",
  "report.nameWedge":
    "Pour préciser ce qu’est une case inconnue, utilise une option comme {option}.",
  "layout.base": "lignes catégorie:phrase",
  "layout.reversed": "lignes phrase:catégorie",
  "layout.list": "une phrase par ligne",
  "layout.headings": "titres de catégorie suivis de leurs phrases",
  "layout.sets": "{size} lignes par énigme, indice en ligne {category}, phrase en ligne {phrase}",
  "layout.fields": "{format}, une phrase dans chaque champ",
  "layout.byCategory": "{format}, une colonne par catégorie",
  "layout.byRow": "{format}, une ligne par catégorie",
  "layout.columns":
    "{format}{header, select, yes { avec en-tête} no { sans en-tête} other {}}, indices dans {category}, phrases dans {phrase}",
  "layout.oneColumn":
    "{format}{header, select, yes { avec en-tête} no { sans en-tête} other {}}, phrases dans {phrase}",
  "layout.column": "la colonne {number}",
  "layout.json": "listes JSON de phrases",
  "layout.sheets": "xlsx, feuilles {names}",
  "layout.wedgeLines": "une case par ligne",
  "layout.wedgeList": "une liste de cases",
  "layout.wedgeCounts": "des cases, chacune avec son nombre",
  "layout.wedgeRecords": "des cases avec des champs nommés",
  "layout.counted": "{layout}, avec un décompte",
  "layout.headed": "{layout}, sans l’en-tête",
  "layout.swapped": "{layout}, avec catégorie et phrase inversées",
  "layout.rest": "{layout}, séparateurs en trop gardés dans le texte",
  "layout.lineBreak": "{layout}, « {mark} » lu comme une espace",
  "layout.encoding": "{layout}, lu en {encoding}",
  "layout.skipping": "{layout}, lignes incorrectes ignorées : {count, number}",
  "read.leftOut": "Ceci n’a pas été lu : {names}.",
  "read.repeats":
    "{count, plural, one {# phrase en double retirée} other {# phrases en double retirées}} : {names}.",
  "read.packHint": "Faute de catégorie, l’indice est le nom du pack : « {text} ».",
  "read.plainHint": "Énigme",
  "read.guessedEncoding":
    "L’encodage deviné est {encoding}. Si des lettres semblent fausses, indiques-en un autre, comme dans {option}.",
  "read.tooLarge":
    "Le fichier fait {size, number} Mo et la limite est de {limit, number} Mo. Découpe-le en fichiers plus petits.",
  "read.unknownLanguage": "« {text} » n’est pas une langue connue. Choisis parmi : {known}.",
  "read.empty": "Le fichier est vide : il n’a ni énigme ni case. Ajoutes-en au moins une.",
  "read.binary":
    "Le fichier contient des données binaires, ou du texte dans un autre encodage. Enregistre-le en texte UTF-8 ou en .xlsx.",
  "read.format":
    "Les fichiers {format} ne peuvent pas être chargés. Enregistre la liste en texte brut, CSV, JSON ou .xlsx.",
  "read.image":
    "Ce fichier est une image {format} et ne peut pas être chargé. Recopie son contenu dans un fichier texte.",
  "read.archive":
    "Ce fichier est une archive zip ou similaire. Décompresse-la et charge le fichier qu’elle contient.",
  "read.oldOffice":
    "C’est un ancien fichier Excel (.xls) ou Word (.doc), ou un fichier protégé par mot de passe. Enregistre-le en .xlsx ou CSV, sans mot de passe.",
  "read.damaged":
    "Ce classeur (ou cette archive zip) est endommagé ou incomplet. Ouvre-le et réenregistre-le en .xlsx ou CSV.",
  "read.code":
    "On dirait le code source d’un programme. Copie seulement la liste dans un fichier texte. Si chaque ligne est une phrase, utilise {option}.",
  "read.wheel":
    "Ce fichier ressemble à une roue, pas à des énigmes. Charge-le plutôt avec {option}.",
  "read.unknownEncoding":
    "« {text} » n’est pas un encodage connu. Utilise un nom comme utf-8, utf-16le ou windows-1250.",
  "read.manyPuzzles":
    "Le fichier a plus de {limit, number} énigmes, la limite d’un pack. Découpe-le.",
  "read.manyRows": "Le fichier dépasse la limite de {limit, number} lignes. Découpe-le.",
  "read.longLine":
    "Cette ligne est trop longue : la limite est de {limit, number} caractères. Mets une entrée par ligne.",
  "read.unpacked":
    "Le classeur est trop gros : décompressé, il dépasse la limite de {limit, number} Mo. Enregistre la feuille en CSV.",
  "read.manyCells":
    "Le classeur couvre trop de cellules : plus de {limit, number}. Supprime les cellules isolées loin du tableau, ou enregistre la feuille en CSV.",
  "read.jsonSize":
    "Le JSON est trop profond ou trop gros : le nombre de niveaux est limité à {depth, number}, et celui des valeurs à {values, number}. Utilise une liste simple et plus courte.",
  "read.jsonSyntax":
    "Le JSON n’est pas valide au niveau de « {text} ». Vérifie les virgules, les crochets, les accolades, les barres obliques inverses et les guillemets droits.",
  "read.jsonEnds":
    "Le JSON n’est pas valide : il se termine avant la fermeture de ses crochets ou accolades. Vérifie que le fichier est complet.",
  "read.jsonShape":
    'Ce JSON ne montre pas quels textes sont les phrases et lesquels sont leurs indices. Utilise une liste d’objets avec un texte pour "category" et un pour "phrase".',
  "read.wrongCount":
    "La ligne de décompte indique {stated, number}, mais le fichier a ensuite {count, plural, one {# ligne d’énigme} other {# lignes d’énigmes}}. Corrige le décompte ou supprime-le.",
  "read.badColumns":
    "« {text} » ne décrit pas des colonnes. Écris phrase une fois, category une fois au plus, et - pour chaque colonne à ignorer, comme dans {option}.",
  "read.emptyColumn":
    "La colonne {number} a été indiquée pour les phrases, mais elle est vide. Vérifie les colonnes et le séparateur.",
  "read.absentSeparator":
    "{option} désigne un séparateur qu’aucune ligne ne contient. Corrige-le ou retire-le.",
  "read.noPhrase": "Il manque la phrase. Ajoutes-en une.",
  "read.noCategory": "Il manque la catégorie pour « {text} ». Ajoutes-en une.",
  "read.noColon":
    "« {text} » n’a pas de deux-points, il manque donc la catégorie ou la phrase. Écris catégorie:phrase.",
  "read.longPhrase":
    "La phrase « {text} » est trop longue : {length, number} caractères, pour une limite de {limit, number}. Raccourcis-la.",
  "read.longCategory":
    "La catégorie « {text} » est trop longue : {length, number} caractères, pour une limite de {limit, number}. Raccourcis-la.",
  "read.garbled":
    "« {text} » est déformé par un mauvais encodage. Retape-le, ou enregistre le fichier en UTF-8.",
  "read.formulaError": "{text} est une erreur de formule de tableur. Retape le texte.",
  "read.noLetter": "La phrase « {text} » n’a aucune lettre à proposer. Écris-la en toutes lettres.",
  "read.otherAlphabet":
    "« {text} » utilise des lettres qu’on ne peut pas proposer en {language}. Réécris-le, ou choisis une autre langue.",
  "read.script":
    "« {text} » utilise {script, select, Han {l’écriture chinoise} Kana {l’écriture japonaise} Hangul {l’écriture coréenne} Arabic {l’écriture arabe} Hebrew {l’écriture hébraïque} Thai {l’écriture thaïe} Devanagari {l’écriture devanagari} other {une autre écriture}}, pour laquelle le jeu n’a pas d’alphabet. Utilise des lettres latines, grecques ou cyrilliques.",
  "read.typedCount":
    "Écris de 1 à {limit, number} énigmes, une par ligne. Pour donner un indice, mets-le devant avec un deux-points, comme Animal : Ours polaire.",
  "read.typedRepeat": "« {text} » répète une phrase précédente. Retire-la.",
  "read.openQuote": "Un guillemet ouvre un champ sans être refermé. Ferme-le ou retire-le.",
  "read.extraField":
    "Cette ligne a {fields, plural, one {# champ} other {# champs}} au lieu de {width, number}. Retire le séparateur en trop, ou mets entre guillemets droits le texte qui le contient.",
  "read.spill":
    "« {text} » peut être la fin de la phrase ou un champ à part. Mets la phrase entre guillemets droits.",
  "read.loneCategory":
    "« {text} » a une catégorie (avant un deux-points, une tabulation ou |), contrairement à la plupart des lignes. Donnes-en une à chaque ligne ou, si le tout est une phrase, utilise {option}.",
  "read.oddEntry": "Cette entrée n’est pas du même type que les autres. Écris-la comme elles.",
  "read.keyTwice": "Cette entrée a une clé en double. Retires-en une.",
  "wheel.puzzles":
    "Ce fichier ressemble à des énigmes, pas à une roue. Charge-le comme énigmes, sans {option}.",
  "wheel.jsonShape":
    'Ce JSON n’est pas une seule liste complète de cases. Utilise une liste unique de montants et de noms, ou d’objets avec une clé "value".',
  "wheel.many": "La roue dépasse la limite de {limit, number} cases. Retires-en quelques-unes.",
  "wheel.manyAmounts":
    "La roue a {count, number} montants différents et la limite est de {limit, number}. Mets-en moins.",
  "wheel.countOrWedge":
    "{value} est ambigu : ce peut être un décompte, suivi de {count, plural, one {# entrée} other {# entrées}}, ou une case à {value} $. Supprime le décompte, ou écris ${value} pour la case.",
  "wheel.missing": "Il manque la case. Ajoute son montant, ou retire-la.",
  "wheel.unknown":
    "« {text} » n’est pas une case connue. Utilise un montant comme 500, ou choisis parmi : {known}.",
  "wheel.badAnswer": "« {text} » ne dit pas ce qu’est une case. Écris-le comme dans {option}.",
  "wheel.badAmount":
    "« {text} » n’est pas un montant entier et positif d’au plus {limit, number} $. Corrige-le.",
  "wheel.badCount": "Le décompte « {text} » n’est pas un nombre entier. Corrige-le.",
  "wheel.notOne": "« {text} » donne deux montants pour une seule case. N’en garde qu’un.",
  "layout.split": "texte séparé par « {mark} »",
  "read.tooHeavy":
    "Le fichier a trop de cellules. Supprime les colonnes inutiles, ou découpe-le en fichiers plus petits.",
};
