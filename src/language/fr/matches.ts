import type { matches as english } from "../en/matches.ts";
import type { Translation } from "../message.ts";

export const matches: Translation<typeof english> = {
  "button.quit": "0 Arrêter",
  "button.solve": "1 Résoudre",
  "button.spin": "2 Tourner",
  "button.buyVowel": "3 Acheter une voyelle",
  "button.back": "Retour",
  "button.buzz": "Buzzer",
  "button.playAgain": "Rejouer",
  "button.nextPuzzle": "Énigme suivante",
  "button.rematch": "Revanche",
  "button.end": "Terminer la partie",
  "button.justLeave": "Quitter seulement",
  "button.goBack": "Revenir au jeu",
  "button.join": "Rejoindre",
  "button.joinTeam": "Rejoindre {team}",
  "button.leave": "Quitter",
  "button.addComputer": "Ajouter un ordi",
  "button.begin": "Commencer",
  "button.cancel": "Annuler",
  "button.editPuzzles": "Modifier les énigmes",
  "select.letters": "Propose une lettre : de {first} à {last}",
  "modal.solve.title": "Résoudre l’énigme",
  "modal.solve.label": "Ta réponse",
  "modal.solve.placeholder": "Les majuscules, les accents et la ponctuation ne comptent pas",
  "modal.solve.placeholderExact": "Les majuscules et la ponctuation ne comptent pas",
  "modal.host.title": "Animer une partie",
  "modal.host.label": "Tes énigmes",
  "modal.host.description":
    "Jusqu’à {most} lignes catégorie:phrase, ou la phrase seule. Gardées secrètes, jouées dans l’ordre.",
  "modal.host.placeholder": "Cuisine:Une tarte aux pommes\nLe sommet de la colline",
  "computer.names":
    "Puce (ordi), Volt (ordi), Zinc (ordi), Écho (ordi), Néon (ordi), Clic (ordi), Bip (ordi), Pile (ordi)",
  "reply.done": "C’est fait.",
  "reply.late": "C’est fait. Désolé pour l’attente !",
  "reply.tooLateToOpen": "J’ai mis trop de temps à l’ouvrir. Réessaie.",
  "board.asItStands": "Voici où en est la partie.",
  "board.continued": "La suite plus bas.",
  "board.deadline": "Fin du chrono <t:{at}:R>.",
  "board.firstLetter": "La première lettre apparaît <t:{at}:R>.",
  "board.hostedBy": "Animé par {host}",
  "board.seatNumber": "**{number}**, c’est {name}",
  "called.seated": "{players} : la place est réservée, en piste !",
  "called.rematch": "{players}, c’est la revanche !",
  "unranked.hosted": "Non classée : partie avec animateur.",
  "unranked.wheel": "Non classée : roue personnalisée.",
  "unranked.smallPack": "Non classée : en solo, il faut un pack d’au moins {least} énigmes.",
  "unranked.alone": "Non classée : il faut qu’au moins deux personnes jouent.",
  "unranked.result": "Cette partie ne compte pas pour le classement.",
  "lobby.opened": "{name} veut jouer !",
  "lobby.hosting": "{name} anime une partie !",
  "lobby.joined": "{name} a rejoint la salle d’attente.",
  "lobby.left": "{name} a quitté la salle d’attente.",
  "lobby.kicked": "{name} ne fait plus partie du jeu.",
  "lobby.heading":
    "**La Roue de la Fortune : {mode}**{rounds, plural, =0 {} one {, # manche} other {, # manches}}, avec le pack {pack}",
  "lobby.hiddenHeading":
    "**La Roue de la Fortune : {mode}**{rounds, plural, =0 {} one {, # manche} other {, # manches}}, avec un pack masqué",
  "lobby.hostedHeading":
    "**La Roue de la Fortune : {mode}**, avec {count, plural, one {# énigme écrite} other {# énigmes écrites}} par {host}",
  "lobby.computer": "{name}, niveau {level}",
  "lobby.openSeat": "place libre",
  "lobby.team":
    "**{team}** ({count, number}) : {members}{more, plural, =0 {} one { et # autre} other { et # autres}}",
  "lobby.emptyTeam": "**{team}** : *encore personne*",
  "lobby.seatsBegin":
    "La partie commence quand toutes les places sont prises, ou quand {leader} appuie sur Commencer. La salle d’attente ferme <t:{at}:R>.",
  "lobby.teamsBegin":
    "La partie commence quand {leader} appuie sur Commencer, et on peut encore la rejoindre ensuite. La salle d’attente ferme <t:{at}:R>.",
  "lobby.cancelled": "La partie a été annulée.",
  "lobby.expired": "La partie n’a pas commencé à temps, sa salle d’attente a donc fermé.",
  "lobby.deserted": "Tout le monde est parti, la salle d’attente a donc fermé.",
  "lobby.stopped": "La partie a été arrêtée.",
  "lobby.startAnother": "Lances-en une autre avec `/wof play`.",
  "lobby.alreadyBegun":
    "Cette partie a déjà commencé. Affiche-la avec `/wof board`, et demande une place avec `/wof join`.",
  "lobby.alreadySeated": "Tu es déjà dans la partie ! On attend juste les autres.",
  "lobby.alreadyOnTeam":
    "Tu es déjà dans une équipe. Pour en changer, appuie sur le bouton d’une autre.",
  "lobby.notSeated":
    "Tu n’as pas de place dans cette salle d’attente. Appuie sur Rejoindre pour en prendre une.",
  "lobby.notLeader":
    "C’est réservé à la première personne de la salle d’attente, à l’animateur ou à un modérateur. Tu peux appuyer sur Rejoindre ou Quitter.",
  "lobby.tooFewPlayers":
    "Il manque quelqu’un pour cette partie. Patiente, ou appuie sur Ajouter un ordi.",
  "lobby.tooFewTeams":
    "Il faut deux équipes d’au moins un membre. Attends que quelqu’un appuie sur Rejoindre.",
  "lobby.needsPerson":
    "La dernière place est pour une personne. Attends que quelqu’un appuie sur Rejoindre.",
  "lobby.teamFull": "Cette équipe est complète, avec {most} membres. Rejoins-en une autre.",
  "lobby.teamsFull":
    "Toutes les équipes sont complètes, avec {most} membres. Reviens quand une place se libère.",
  "start.bot":
    "Les bots ne peuvent pas prendre de place. Pour jouer contre l’ordi, utilise `computers`.",
  "start.stranger":
    "Seuls les membres de ce serveur peuvent prendre une place. Indique quelqu’un qui est ici.",
  "start.seatedTwice":
    "Personne ne peut prendre deux places. Tu as déjà la tienne, alors indique seulement d’autres membres.",
  "start.exactSeats":
    "Le mode {mode} a {most, plural, one {# place} other {# places}}. Modifie ou retire `seats`.",
  "start.seatRange": "Le mode {mode} a de {fewest} à {most} places. Modifie ou retire `seats`.",
  "start.tooManyPlayers":
    "Avec toi, cela fait {players} joueurs, mais cette partie en mode {mode} a {seats, plural, one {# place} other {# places}}. Indique moins de membres ou d’ordis.",
  "start.raiseSeats":
    "Avec toi, cela fait {players} joueurs, mais cette partie en mode {mode} a {seats, plural, one {# place} other {# places}}. Indique moins de membres ou d’ordis, ou augmente `seats`.",
  "start.noSeats":
    "Le mode {mode} n’a pas de places, car tout le monde peut répondre. Retire `seats`, `computers`, `player2` et `player3`.",
  "start.noTeams":
    "Le mode {mode} ne se joue pas en équipes. Retire `teams`, ou choisis un autre `mode`.",
  "start.seatsAndTeams": "Dans une partie en équipes, chaque équipe est une place. Retire `seats`.",
  "start.tooManyComputers":
    "Un ordi occupe une équipe entière, et il doit en rester une pour les humains. Mets `computers` à {most} au plus, ou augmente `teams`.",
  "start.fixedRounds": "Le mode {mode} se joue toujours sur une seule énigme. Retire `rounds`.",
  "start.wheel": "Le mode {mode} n’utilise aucune des cases de cette roue. Choisis-en une autre.",
  "start.packTooSmall":
    "Cette partie demande {needed, plural, one {# énigme} other {# énigmes}}, et ce pack n’en a que {count}. Choisis un pack plus grand, ou réduis `rounds`.",
  "busy.seated":
    "Il y a déjà une partie dans ce salon. Tu y participes : affiche-la avec `/wof board`, ou quitte-la avec `/wof leave`.",
  "busy.hosting":
    "Il y a déjà une partie dans ce salon. C’est toi qui l’animes : affiche-la avec `/wof board`, ou termine-la avec `/wof stop`.",
  "busy.lobby":
    "Il y a déjà une partie dans ce salon. Elle est encore ouverte : prends une place avec `/wof join`.",
  "busy.joinable":
    "Il y a déjà une partie dans ce salon. Participe avec `/wof join`, ou lance la tienne dans un autre salon ou un fil.",
  "busy.crowd":
    "Il y a déjà une partie dans ce salon. Tout le monde peut jouer : réponds avec `/solve`.",
  "busy.elsewhere":
    "Il y a déjà une partie dans ce salon. Lance la tienne dans un autre salon ou un fil, ou essaie `/wof daily`.",
  "busy.idle":
    "Il y a déjà une partie dans ce salon. Si la seule personne qui y joue reste inactive, tu pourras lancer la tienne <t:{at}:R>.",
  "host.cannotPlay":
    "Tu as écrit ces énigmes, tu ne peux donc pas jouer. `/wof skip` passe à la suivante, et `/wof stop` termine la partie.",
  "host.tooFew":
    "Le mode {mode} demande au moins {needed} énigmes, et tu en as écrit {count}. Ajoutes-en, ou anime un autre `mode`.",
  "host.onePuzzle":
    "Le mode {mode} se joue toujours sur une seule énigme. Garde une seule ligne, ou anime un autre `mode`.",
  "host.line": "**Ligne {line} :** {problem}",
  "host.obscene":
    "**{puzzle}** contient un mot que je ne publierai pas. Change-le, ou demande à la modération d’animer.",
  "host.kept": "Personne n’a vu tes énigmes, et j’ai gardé ce que tu as écrit.",
  "host.notKept":
    "Je n’arrive pas à accéder à mon stockage pour le moment. Si aucune partie ne s’ouvre, copie tes énigmes d’ici et utilise à nouveau `/wof host`.",
  "match.repeated": "C’est déjà fait.",
  "match.noGame":
    "Il n’y a pas de partie dans ce salon. Lances-en une avec `/wof play`. Pour le défi du jour, utilise ses boutons.",
  "match.gameGone":
    "Cette partie est terminée. Lances-en une autre avec `/wof play`, ou cherches-en une plus récente avec `/wof board`.",
  "match.stale":
    "Ce tableau n’est plus à jour. Utilise le plus récent, ou affiche-le avec `/wof board`.",
  "match.notBegun":
    "La partie n’a pas commencé. Utilise les boutons de la salle d’attente pour rejoindre, quitter, commencer ou annuler.",
  "match.cannotStop":
    "Pour arrêter une partie, il faut l’animer, ou avoir la permission **Gérer les messages** ou **Gérer le serveur**. Les joueurs peuvent utiliser `/quit` ou `/wof leave`.",
  "match.cannotSkip":
    "Pour passer une énigme, il faut animer la partie, ou avoir la permission **Gérer les messages** ou **Gérer le serveur**.",
  "match.justDealt":
    "Une nouvelle énigme vient d’arriver, je l’ai donc gardée. Pour la passer aussi, relance `/wof skip`.",
  "match.cleared":
    "Un modérateur a effacé la partie de ce salon. Lances-en une autre avec `/wof start`.",
  "kick.notAllowed":
    "Pour exclure quelqu’un, il faut animer la partie, ou avoir la permission **Gérer les messages** ou **Gérer le serveur**.",
  "kick.self": "C’est toi ! Pour quitter la partie, utilise `/wof leave`.",
  "kick.host": "C’est la personne qui anime. Pour arrêter sa partie, utilise `/wof stop`.",
  "kick.banned": "Tu ne peux plus participer à cette partie. Tu pourras rejoindre la prochaine.",
  "match.menu":
    "Choisis 0 pour arrêter, 1 pour résoudre, 2 pour tourner ou 3 pour acheter une voyelle.",
  "match.advised": "{reason} {advice}",
  "advice.join": "Appuie sur Rejoindre, ou utilise `/wof join`, pour participer.",
  "advice.nextGame": "Rejoins la prochaine, ou essaie `/wof daily` en attendant.",
  "advice.leave": "Pour libérer ta place, utilise `/wof leave`.",
  "advice.goOn": "Utilise les boutons du tableau pour continuer, ou `/quit` pour arrêter.",
  "advice.letter": "Choisis-en une sur le tableau, ou utilise `/letter`.",
  "advice.spin": "Utilise `/spin`.",
  "advice.spinOrBuy": "Utilise `/spin`, ou `/vowel` pour acheter une voyelle.",
  "advice.buying": "Tu achètes une voyelle : choisis-en une, ou utilise `/vowel`.",
  "crowd.right": "Bonne réponse ! Tu gagnes **{amount}** à la fin de la manche. Garde-la pour toi.",
  "crowd.wrong": "Ce n’est pas ça.",
  "quit.giveUp": "Abandonner cette énigme ? Cela compte comme une défaite.",
  "quit.endOrLeave":
    "Terminer la partie pour tout le monde, ou seulement la quitter et laisser les autres continuer ?",
  "quit.endEitherWay": "Terminer la partie ? Sans toi, il n’y aurait plus assez de monde.",
  "quit.endOnly": "Terminer la partie pour tout le monde ?",
  "quit.leaveOnly": "Quitter cette partie ? Les autres continueront.",
  "quit.stayed": "La partie continue. Retour au tableau !",
  "forget.done":
    "C’est fait. J’ai effacé tes résultats et ton défi du jour, et tu ne figures plus dans aucune partie ici.",
  "called.starting": "{players}, la partie va commencer !",
  "lobby.tooManyWaiting":
    "Il n’y aurait de place que pour {seats}, et vous êtes déjà {players}. Choisis plus grand.",
  "lobby.full": "Cette partie est complète. Tu pourras rejoindre la prochaine.",
  "pause.notAllowed":
    "Seule la personne qui anime ou un modérateur peut mettre la partie en pause ou la reprendre.",
  "pause.already": "La partie est déjà en pause.",
  "pause.notPaused": "La partie n’est pas en pause. À vous de jouer !",
  "pause.isPaused":
    "La partie est en pause. Tu pourras jouer quand la personne qui anime ou un modérateur appuiera sur **Reprendre**.",
  "host.packLanguage":
    "Ce pack a sa propre langue : {language}. Retire `language`, qui sert aux énigmes que tu tapes.",
  "pause.inDm": "⏸️ **En pause.** Appuie sur Reprendre quand tu veux continuer.",
};
