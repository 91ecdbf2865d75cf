import type { menu as english } from "../en/menu.ts";
import type { Translation } from "../message.ts";

export const menu: Translation<typeof english> = {
  "button.daily": "Défi du jour",
  "button.alone": "Jouer en solo",
  "button.computer": "Contre l’ordinateur",
  "button.friends": "Jouer entre amis",
  "button.crowd": "Tous en même temps",
  "button.help": "Comment jouer",
  "button.play": "Jouer",
  "button.oneMore": "Encore une",
  "button.gameNight": "Soirée jeux",
  "button.privacy": "Confidentialité",
  "about.wof.play": "Choisis un jeu et lance-toi",
  "play.welcome":
    "## 🎡 Wheel of Fortune\nTourne la roue, propose des lettres et devine la phrase cachée. Comment veux-tu jouer ?",
  "play.streak": "🔥 Ta série au défi du jour : **{days, plural, one {# jour} other {# jours}}**",
  "play.noStreak": "Résous le défi du jour pour lancer une série !",
  "help.basics":
    "## Comment jouer\n1. Devine la phrase cachée. L’indice te dit de quoi il s’agit.\n2. **Tourne** la roue, puis propose une consonne. Tu gagnes la somme à chaque fois qu’elle apparaît.\n3. Tu sèches ? **Achète une voyelle** avec tes gains.\n4. Une lettre absente, Banqueroute ou Passe, et c’est au suivant.\n5. Tu as trouvé ? **Résous** l’énigme pour garder tes gains. La plus grosse somme l’emporte !",
  "help.sample.hint": "CUISINE",
  "help.sample.phrase": "PETITE TARTE TATIN",
  "select.mode.classic":
    "Chacun son tour : tourner, proposer, résoudre. Environ 4 minutes par manche",
  "select.mode.blitz":
    "Un duel rapide à deux, pour de petites sommes. Environ 3 minutes par manche",
  "select.mode.solo": "Rien que toi, une énigme et cinq jetons. Environ 3 minutes",
  "select.mode.show": "Le jeu télé au complet : buzzers, manches et finale. Environ 15 minutes",
  "select.mode.fair":
    "Le Classique avec des surprises : rafles, doubles, cagnotte. Environ 4 minutes par manche",
  "select.mode.crowd":
    "Les lettres apparaissent une à une, et tout le monde répond. Environ 1 minute par manche",
  "select.mode.together":
    "Une énigme pour tout le salon. Passe quand tu veux, sur des minutes ou des jours",
  "help.mode.classic":
    "De 2 à 8 joueurs. Tourne et propose une consonne, achète une voyelle à 50 $ ou résous. Tu continues tant que tu ne te trompes pas. Seule la personne qui résout garde ses gains de la manche, et la Banqueroute les efface.\nTu préfères écrire ? Utilise `/spin`, `/letter`, `/vowel`, `/menu`, `/solve` et `/quit`. En retard ? `/wof join` te fait entrer à la manche suivante.",
  "help.mode.blitz":
    "La roue rapporte de 1 $ à 20 $, et une voyelle coûte 25 $. Tes gains sont à l’abri dès la fin de ton tour, sauf si tu tombes d’abord sur Banqueroute. Résoudre rapporte 5 $ par mot encore incomplet.",
  "help.mode.solo":
    "Tourne pour marquer des points et propose n’importe quelle lettre, voyelles comprises. Une lettre absente, une mauvaise réponse ou la Banqueroute coûte un jeton. Si tu résous, tes points sont multipliés par tes jetons restants.\nLe défi du jour se joue de la même façon, une fois par jour, avec 500 points en plus par lettre encore cachée.",
  "help.mode.show":
    "De 2 à 8 joueurs. D’abord deux énigmes rapides : buzze pendant que les lettres apparaissent. Puis trois manches à la roue, où une voyelle coûte 250 $. La personne en tête joue la finale contre la montre.",
  "help.mode.fair":
    "Trois manches, des voyelles à 100 $ et cinq surprises sur la roue :\n- **Joker** te sauve à ta prochaine erreur.\n- **Double** double tes gains de la manche si ta lettre y est.\n- **Rafle** prend la moitié des gains de l’adversaire le plus riche si ta lettre y est.\n- **Voyelle offerte** porte bien son nom.\n- **Cagnotte** te rapporte, si ta lettre y est, 1 000 $ et tout ce que la Banqueroute a pris.",
  "help.mode.crowd":
    "Pas de tours, pas d’inscription. Appuie sur Résoudre dès que tu as la réponse : personne d’autre ne voit si c’est juste. Plus tu trouves tôt, plus tu gagnes. Tu as trois essais par manche.",
  "help.mode.together":
    "Pas de tours, pas de chrono, pas de notifications. Tourne et propose la lettre de ton choix : une consonne rapporte la somme à chaque apparition. Laisse ensuite jouer quelqu’un d’autre, ou reviens dans 10 minutes. Tu as trois essais par énigme. Résoudre rapporte 1 000 $, plus 500 $ par lettre encore cachée.",
  "help.gameNight":
    "## Soirée jeux\n**Anime la partie.** `/wof host` fait jouer tes propres énigmes secrètes. Écris-les, ou choisis un pack déjà prêt avec `puzzles`.\n**Jouez en équipes.** Ajoute `teams` à `/wof start` ou à `/wof host`. On tourne chacun son tour, et toute l’équipe peut résoudre.\n**Garde la main.** Animateurs et modérateurs disposent de `/wof pause`, `/wof skip`, `/wof kick` et `/wof stop`.\n**Tableau perdu ?** `/wof board` le ramène. Vois qui est en tête avec `/wof leaderboard`.",
  "board.playersOnly":
    "Seuls les joueurs peuvent changer l’affichage. Tu peux lancer ta propre partie avec `/wof play`.",
  "play.started": "C’est parti ! 🎡 La partie est dans le salon.",
  "play.onlyPrivate":
    "Ici, personne d’autre que toi ne voit mes messages : voici donc les jeux en solo.",
  "about.wof.start.style": "Afficher le tableau en texte ou en image",
  "about.wof.start.pace":
    "La vitesse à laquelle les lettres apparaissent quand tout le monde joue en même temps",
  "about.wof.host.language": "La langue de tes énigmes (par défaut : celle du serveur)",
  "about.wof.host.puzzles": "Jouer un pack enregistré dans l’ordre, au lieu de taper des énigmes",
  "about.wof.pause": "Mettre la partie de ce salon en pause (animateurs et modérateurs)",
  "about.wof.resume": "Reprendre une partie en pause",
  "pace.slow": "lent",
  "pace.normal": "normal",
  "pace.fast": "rapide",
  "start.noPace":
    "Le mode {mode} n’a pas de rythme à régler. Retire `pace`, ou choisis un autre `mode`.",
  "busy.together":
    "Ce salon a déjà une énigme ouverte à tous : `/wof board` l’affiche. Lance ta partie dans un fil, ou joue en solo avec `/wof play`.",
  "host.needsRole":
    "Sur ce serveur, seuls les modérateurs et les membres qui ont le rôle d’animateur peuvent animer. Demande-le à un admin, ou lance une partie normale avec `/wof play`.",
  "button.finish": "0 Terminer",
  "button.picture": "Image",
  "button.text": "Texte",
  "button.pause": "Pause",
  "button.resume": "Reprendre",
  "board.paused":
    "⏸️ **En pause.** Le chrono est arrêté jusqu’à ce que la personne qui anime ou un modérateur appuie sur Reprendre.",
  "lobby.scheduled": "C’est l’heure de jouer !",
  "lobby.countdown": "La partie commence <t:{at}:R>. Préparez-vous !",
  "lobby.openBegin":
    "La partie commence quand {leader} appuie sur Commencer. L’attente se termine <t:{at}:R>.",
  "lobby.openToAll": "Tout le salon peut jouer.",
  "lobby.ready":
    "**Prêts** ({count, number}) : {members}{more, plural, =0 {} other { et # de plus}}",
  "select.lobby.mode": "Changer de mode",
  "select.lobby.theme": "Choisir un thème",
  "select.lobby.rounds": "Combien de manches ?",
  "select.lobby.seats": "Combien de joueurs ?",
  "select.puzzles": "{count, plural, one {# énigme} other {# énigmes}}",
  "select.rounds": "{count, plural, one {# manche} other {# manches}}",
  "select.endless": "Sans limite de manches",
  "select.seats": "{count, plural, one {# joueur} other {# joueurs}}",
  "ending.bestSolve":
    "✨ Le meilleur moment : {name} a trouvé alors qu’il manquait encore {hidden} des {letters} lettres.",
  "ending.bestLetter": "✨ Le meilleur moment : {name} a gagné {amount} avec la lettre {letter}.",
  "ending.ranks": "📈 Classement ({mode}) : {players}",
  "ending.rank": "{name} **nº {rank}**",
  "ending.moreRanks": "… Retrouve ta place avec `/wof stats`.",
  "crowd.nearMiss": "Presque ! À une lettre près.",
  "crowd.freeNearMiss": "Presque ! À une lettre près, et cet essai ne compte pas.",
  "crowd.triesLeft":
    "{left, plural, =0 {Tu n’as plus d’essai pour cette énigme} one {Il te reste # essai} other {Il te reste # essais}}.",
  "crowd.rank":
    "Tu es **nº {inPuzzle}** à trouver, et **nº {inGame}** sur {players} dans la partie pour l’instant.",
  "together.pick":
    "Tu as obtenu **{amount}** ! Propose une lettre. Une consonne rapporte ce montant à chaque apparition.",
  "about.wof.start.category": "Ne jouer que cette catégorie du pack, comme la cuisine ou les films",
  "unranked.oneMoved":
    "Cette partie ne compte pas au classement, car une seule personne a pu jouer.",
  "together.called":
    "C’est joué ! Regarde le résultat au tableau. Tu pourras relancer la roue dès que quelqu’un d’autre aura joué, et répondre à tout moment.",
  "quit.notInCharge":
    "Seule la personne qui a lancé cette partie, ou un modérateur, peut y mettre fin. Tu peux jouer, ou juste regarder.",
  "ending.quicker": "En cas d’égalité, c’est la rapidité qui compte.",
};
