import type { standings as english } from "../en/standings.ts";
import type { Translation } from "../message.ts";

export const standings: Translation<typeof english> = {
  "about.stats": "Afficher les statistiques d’un membre ici",
  "about.stats.member": "De qui (par défaut : les tiennes)",
  "about.leaderboard": "Afficher les meilleurs joueurs d’ici",
  "about.leaderboard.mode": "Quel jeu (par défaut : Classique, ou sinon le plus joué)",
  "about.leaderboard.period": "Sur quelle période (par défaut : depuis toujours)",
  "period.all": "depuis toujours",
  "period.month": "ce mois-ci",
  "period.week": "cette semaine",
  "period.today": "aujourd’hui",
  "leaderboard.title": "Classement du mode {league}",
  "leaderboard.periodTitle": "Classement du mode {league} : {period}",
  "leaderboard.empty": "Personne n’est encore classé.",
  "leaderboard.own":
    "{name} est **nº {rank, number}** sur {outOf, number}, avec {wins, plural, one {# victoire} other {# victoires}}.",
  "leaderboard.unranked": "Tu ne figures pas encore dans ce classement.",
  "leaderboard.bestToday": "MEILLEURS SCORES DU JOUR",
  "standing.player": "Nom",
  "standing.games": "Parties",
  "standing.wins": "Victoires",
  "standing.winnings": "Gains",
  "standing.totalScore": "Score total",
  "standing.streak": "Série",
  "standing.bestScore": "Meilleur score",
  "standing.bestRound": "Meilleure manche",
  "standing.bestStreak": "Meilleure série",
  "stats.title": "Statistiques : {name}",
  "stats.rank": "nº {rank, number} sur {outOf, number}",
  "stats.empty": "{name} n’a pas encore de partie classée ici.",
  "stats.order": "Le classement de ce serveur suit les victoires, puis les gains ou le score.",
  "reset.askAll":
    "Effacer les résultats de tout le monde sur ce serveur, pour tous les modes et toutes les périodes, séries comprises ? C’est irréversible.",
  "reset.askMember":
    "Effacer les résultats du membre {name}, pour tous les modes et toutes les périodes, série comprise ? Son défi du jour est aussi effacé. C’est irréversible.",
  "reset.confirm": "Effacer les résultats",
  "reset.cancel": "Les garder",
  "reset.done": "Les résultats ont été effacés.",
  "reset.kept": "Les résultats restent tels quels.",
  "reset.repeated": "Cet effacement a déjà eu lieu. Rien de plus n’a été effacé.",
  "reset.expired":
    "Ce bouton a expiré, il n’a donc rien effacé. Utilise à nouveau `/wof-admin reset`.",
  "daily.title": "DÉFI DU JOUR - {date}",
  "daily.resumed": "Voici ton défi du jour, tel que tu l’as laissé.",
  "daily.next": "Le prochain défi arrive <t:{at}:R>.",
  "daily.ready": "Un nouveau défi t’attend ! Lance-le avec `/wof daily`.",
  "daily.closes":
    "Ce défi ferme <t:{at}:R>. Tu auras ensuite {minutes, number} minutes de plus pour le finir.",
  "daily.lastChance": "C’est le défi d’hier. Ton temps pour le finir expire <t:{at}:R>.",
  "daily.share": "Partager",
  "daily.sharedWin": "{name} a résolu le défi du {date}. Score : **{score}**",
  "daily.sharedLoss": "{name} n’a pas résolu le défi du {date}. Score : **{score}**",
  "daily.spent": "Tu as déjà joué aujourd’hui. Reviens demain pour un nouveau défi !",
  "daily.stale":
    "Ce tableau de ton défi n’est plus à jour. Affiche le plus récent avec `/wof daily`.",
  "daily.closed": "Ce défi du jour est clos. Découvre celui d’aujourd’hui avec `/wof daily`.",
  "daily.closedOn":
    "Ce défi du jour est clos. La réponse était **{answer}**. Découvre celui d’aujourd’hui avec `/wof daily`.",
  "mode.all": "Tous les modes",
  "period.last-week": "la semaine dernière",
  "period.last-month": "le mois dernier",
  "about.champions": "Affiche le champion de chaque semaine et de chaque mois",
  "champions.title": "Champions",
  "champions.empty":
    "Pas encore de champion. Gagne quelques parties cette semaine, et ce sera peut-être toi !",
  "champions.rule":
    "Le titre va à qui gagne le plus. Le défi du jour et tous les modes comptent, sauf Solo.",
  "champions.week":
    "🏆 Titre de la semaine du {date} : {names}, avec {wins, plural, one {# victoire} other {# victoires}}",
  "champions.month":
    "👑 Titre du mois ({date}) : {names}, avec {wins, plural, one {# victoire} other {# victoires}}",
  "about.admin.export.standings": "Le classement de tous dans un fichier CSV",
  "standings.exported": "Voici le classement général de ce serveur.",
  "daily.rank": "🏅 Ta place pour l’instant : **{rank, number}** sur {solvers, number}",
  "dailyPost.title": "🎡 Défi du jour : {date}",
  "dailyPost.answer": "La réponse d’hier était **{answer}**.",
  "dailyPost.answerLater":
    "La réponse d’hier reste secrète pour l’instant : quelqu’un la cherche peut-être encore.",
  "dailyPost.streak": "🔥 La série du serveur : **{days, plural, one {# jour} other {# jours}}**",
  "dailyPost.solvers":
    "{solvers, plural, =0 {Personne n’a encore trouvé. À toi de jouer !} other {Déjà résolu par **#**. Et toi ?}}",
  "champions.serversOnly":
    "Seuls les serveurs ont des champions. `/wof leaderboard` montre qui mène ici.",
  "whatToPlay.all":
    "Pour entrer au classement, joue à `/wof daily`, ou lance une partie entre amis avec `/wof play`.",
  "whatToPlay.daily": "Pour entrer au classement, joue le défi du jour avec `/wof daily`.",
  "whatToPlay.alone": "Pour entrer au classement, utilise `/wof play` et appuie sur **{button}**.",
  "whatToPlay.friends":
    "Pour entrer au classement, joue en mode **{mode}** avec au moins une autre personne. Commence par `/wof play`.",
};
