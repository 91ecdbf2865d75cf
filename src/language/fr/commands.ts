import type { commands as english } from "../en/commands.ts";
import type { Translation } from "../message.ts";

export const commands: Translation<typeof english> = {
  "about.wof": "Jouer à la Roue de la Fortune",
  "about.wof.start": "Lancer une partie dans ce salon",
  "about.wof.start.mode": "Quel jeu (par défaut : Classique)",
  "about.wof.start.player2": "Un membre pour la deuxième place à la table",
  "about.wof.start.player3": "Un membre pour la troisième place à la table",
  "about.wof.start.seats": "Le nombre de joueurs (par défaut : 3, ou 2 en Éclair)",
  "about.wof.start.computers": "Le nombre de places prises par des ordis",
  "about.wof.start.level": "Le niveau des ordis (par défaut : normal)",
  "about.wof.start.rounds": "Terminer la partie après ce nombre de manches",
  "about.wof.start.puzzles": "Le pack d’énigmes (par défaut : celui du serveur)",
  "about.wof.start.wheel": "La roue à faire tourner",
  "about.wof.start.teams": "Jouer avec ce nombre d’équipes, de 25 membres au plus chacune",
  "about.wof.host": "Animer une partie avec des énigmes que tu écris",
  "about.wof.join": "Prendre une place dans la salle d’attente ou la partie de ce salon",
  "about.wof.skip": "Montrer la réponse et passer à l’énigme suivante (animateurs et modérateurs)",
  "about.wof.leave": "Libérer ta place et laisser les autres continuer",
  "about.wof.board": "Afficher de nouveau le tableau",
  "about.wof.help": "Comment jouer à chaque mode",
  "about.wof.stop": "Terminer la partie de ce salon (animateurs et modérateurs)",
  "about.wof.kick": "Exclure quelqu’un de la partie de ce salon (animateurs et modérateurs)",
  "about.wof.kick.member": "Qui exclure. Cette personne ne pourra pas revenir dans la partie",
  "about.wof.daily": "Jouer au défi du jour en privé",
  "about.wof.forget": "Effacer ce que le bot garde sur toi dans ce serveur",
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
  "help.playing": `## La Roue de la Fortune
Dévoile la phrase cachée lettre par lettre, puis résous l’énigme. Commence par \`/wof start\` ; ajoute \`computers:2\` pour jouer tout de suite.
### À ton tour
Utilise les boutons du tableau, \`/menu\` ou ces commandes :
**0** \`/quit\` termine la partie. \`/wof leave\` libère seulement ta place.
**1** \`/solve\` sert à donner la phrase entière.
**2** \`/spin\`, puis \`/letter\` : tu gagnes le montant de la case chaque fois que ta consonne apparaît.
**3** \`/vowel\` achète une voyelle.
Une erreur, BANQUEROUTE ou PASSE te fait perdre la main.
### Modes
Choisis-en un avec l’option \`mode\`. Des ordis peuvent occuper des places, avec un \`level\` facile, normal ou difficile.
**Classique** (2 à 8 places) : les voyelles coûtent 50 $, et seule la personne qui résout garde son argent de la manche.
**Éclair** (2 places) : les cases valent de 1 $ à 20 $. L’argent du tour rejoint ton solde dès que la main passe (BANQUEROUTE l’efface avant), les voyelles coûtent 25 $, et résoudre rapporte 5 $ par mot incomplet.
**Solo** : propose n’importe quelle lettre, même une voyelle. Une erreur, une mauvaise réponse ou BANQUEROUTE coûte l’un de tes 5 jetons. Ton score : points x jetons restants.
**Émission** (2 à 8 places) : deux sprints au buzzer, trois manches avec des voyelles à 250 $, et la personne en tête joue la finale.
**Défi du jour** (\`/wof daily\`) : une énigme Solo privée par jour, la même pour tout le serveur. Résoudre ajoute 500 points par lettre encore cachée. Une fois commencé, il reste ouvert jusqu’à 0 h 15.`,
  "help.together": `### La Foire
Trois manches de Classique avec des voyelles à 100 $, et cinq cases de plus :
**JOKER** : un tour en réserve (2 au plus), utilisé automatiquement après une erreur ou PASSE.
**DOUBLE** : une bonne lettre double ton argent de la manche.
**RAFLE** : une bonne lettre prend la moitié de l’argent de la manche à l’adversaire le plus riche.
**VOYELLE\\_OFFERTE** : propose une voyelle sans frais ni risque.
**CAGNOTTE** : une bonne lettre remporte la cagnotte : 1 000 $ et tout ce que BANQUEROUTE a pris.
### Soirée jeux
**Foule** (\`mode:crowd\`) : tout le monde répond en privé, avec trois essais par manche, pendant que les lettres apparaissent. Plus tu trouves tôt, plus ça rapporte.
**Équipes** (de \`teams:2\` à 4) : les membres tournent la roue à tour de rôle, et chacun peut résoudre. Entre à tout moment avec \`/wof join\`. Les nouveaux jouent dès la manche suivante. Une erreur hors de ton tour ne bloque que toi, pour la manche.
**Animer** (\`/wof host\`) : écris tes propres énigmes secrètes. \`/wof skip\` passe à la suivante.
En retard ? En Classique et à La Foire, \`/wof join\` te donne une place dès la manche suivante.
### Et aussi
\`/wof board\` réaffiche le tableau. \`/wof stop\` permet à qui anime ou modère de terminer une partie. \`/wof kick\` exclut une personne.
\`/wof leaderboard\` et \`/wof stats\` comptent le Solo, le défi du jour et les parties où au moins deux personnes ont joué, sauf avec un animateur ou une roue inhabituelle. Une victoire exige plus de 0, et le Solo un pack d’au moins 50 énigmes.
\`/wof forget\` efface ce que le bot garde sur toi ici. Les admins gèrent les énigmes et la langue avec \`/wof-admin\`.`,
  "help.privacy": `## Confidentialité
Je ne peux pas lire vos discussions. Je ne vois que les commandes, boutons et fichiers que tu utilises avec moi.
Pour chaque serveur, je garde ton identifiant Discord et ton nom d’affichage avec tes parties, ton classement et ton défi du jour, ainsi que les énigmes que tu tapes pour animer. Rien n’apparaît sur un autre serveur, et tes réponses ne sont jamais enregistrées.
\`/wof forget\` efface ce que je garde sur toi ici. Si tu as quitté un serveur, demande à la personne qui gère ce bot d’effacer tes données. Me retirer d’un serveur efface toutes ses données.`,
  "help.policy": "Politique de confidentialité complète : {link}",

  "forget.ask":
    "Veux-tu que je t’oublie sur ce serveur ? Cela efface ton classement, ta série et ton défi du jour, ainsi que les énigmes que tu as tapées et les fichiers pas encore enregistrés. Tu quittes toutes les parties ici, et **celles que tu animes prennent fin**. C’est irréversible.",
  "forget.confirm": "Oublie-moi",
  "forget.cancel": "Annuler",
  "forget.kept": "D’accord, rien n’a été effacé.",
};
