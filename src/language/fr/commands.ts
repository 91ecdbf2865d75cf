import type { commands as english } from "../en/commands.ts";
import type { Translation } from "../message.ts";

export const commands: Translation<typeof english> = {
  "about.wof": "Jouer à la Roue de la Fortune",
  "about.wof.start": "Lancer une partie dans ce salon",
  "about.wof.start.mode": "Quel jeu (par défaut : Classique)",
  "about.wof.start.player2": "Quelqu’un avec qui jouer",
  "about.wof.start.player3": "Quelqu’un d’autre avec qui jouer",
  "about.wof.start.seats": "Le nombre de joueurs (par défaut : 3, ou 2 en Éclair)",
  "about.wof.start.computers": "Le nombre de places prises par des ordis",
  "about.wof.start.level": "Le niveau des ordis (par défaut : normal)",
  "about.wof.start.rounds": "Terminer la partie après ce nombre de manches",
  "about.wof.start.puzzles": "Le pack d’énigmes (par défaut : celui du serveur)",
  "about.wof.start.wheel": "La roue à faire tourner",
  "about.wof.start.teams": "Jouer avec ce nombre d’équipes, de 25 membres au plus chacune",
  "about.wof.host": "Animer une partie avec des énigmes que tu écris",
  "about.wof.join": "Rejoindre la partie de ce salon",
  "about.wof.skip": "Montrer la réponse et passer à l’énigme suivante (animateurs et modérateurs)",
  "about.wof.leave": "Libérer ta place et laisser les autres continuer",
  "about.wof.board": "Afficher de nouveau le tableau",
  "about.wof.help": "Comment jouer à chaque mode",
  "about.wof.stop": "Terminer la partie de ce salon (animateurs et modérateurs)",
  "about.wof.kick": "Exclure quelqu’un de la partie de ce salon (animateurs et modérateurs)",
  "about.wof.kick.member": "Qui exclure. Cette personne ne pourra pas revenir dans la partie",
  "about.wof.daily": "Jouer au défi du jour en privé",
  "about.wof.forget": "Effacer ce que le bot garde sur toi ici",
  "about.letter": "Proposer une lettre après avoir tourné la roue",
  "about.letter.letter": "Une consonne (en Solo, n’importe quelle lettre)",
  "about.menu": "Jouer ton coup par son numéro dans le menu",
  "about.menu.option": "0 arrêter, 1 résoudre, 2 tourner, 3 acheter une voyelle",
  "about.quit":
    "Menu 0 : terminer la partie pour tout le monde, ou la quitter si tu ne peux pas la terminer",
  "about.solve": "Menu 1 : résoudre l’énigme",
  "about.solve.answer": "La phrase entière",
  "about.spin": "Menu 2 : tourner la roue, puis proposer une lettre",
  "about.vowel": "Menu 3 : acheter une voyelle",
  "about.vowel.letter": "Une voyelle",
  "help.privacy":
    "## Confidentialité\nJe ne peux pas lire vos discussions. Je ne vois que les commandes, boutons et fichiers que tu utilises avec moi.\nPour chaque serveur ou MP, je garde ton identifiant Discord et ton nom avec tes parties, classements, titres, inscriptions et ton défi du jour, ainsi que les énigmes que tu animes ou proposes. Rien n’apparaît sur un autre serveur, et tes réponses ne sont jamais enregistrées. Quiconque a le lien d’écran d’un salon voit son plateau et le nom des joueurs.\n`/wof forget` efface ce que je garde sur toi ici. Si tu as quitté un serveur, demande l’effacement à la personne qui héberge ce bot. Me retirer d’un serveur efface toutes ses données, et celles d’un MP disparaissent après un an sans jouer. Les sauvegardes gardent en général les données effacées une semaine de plus.",
  "help.policy": "Politique de confidentialité complète : {link}",

  "forget.ask":
    "Veux-tu que je t’oublie ici ? Cela efface ton classement, ta série et ton défi du jour, ainsi que les énigmes que tu as tapées et les fichiers pas encore enregistrés. Tu quittes toutes les parties ici, et **celles que tu animes prennent fin**. C’est irréversible.",
  "forget.confirm": "Oublie-moi",
  "forget.cancel": "Annuler",
  "forget.kept": "D’accord, rien n’a été effacé.",
};
