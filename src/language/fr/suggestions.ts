import type { suggestions as english } from "../en/suggestions.ts";
import type { Translation } from "../message.ts";

export const suggestions: Translation<typeof english> = {
  "about.wof.suggest": "Proposer une énigme de ton cru pour ce serveur",
  "about.review": "Relire les énigmes des membres (pour les admins et le rôle d’animation)",
  "suggest.thanks":
    "Merci ! **{phrase}**, avec l’indice **{category}**, attend sa relecture. Si elle est acceptée, ton nom sera cité quand quelqu’un la trouvera, mais tu ne pourras pas la jouer.",
  "suggest.repeat": "Tu as déjà proposé **{phrase}**. Elle attend encore sa relecture.",
  "suggest.memberFull":
    "Tu as déjà {most, number} énigmes en attente. Renvoie celle-ci quand l’une d’elles aura été relue.",
  "suggest.serverFull":
    "Ce serveur a déjà {most, number} énigmes en attente. Renvoie la tienne quand un admin en aura relu quelques-unes.",
  "suggest.obscene": "Cette énigme contient un mot que je ne publierai pas. Change-le et réessaie.",
  "suggest.onlyInServers":
    "Les propositions servent au pack d’un serveur. Pour faire jouer tes énigmes ici, utilise `/wof host`.",
  "daily.ownPuzzle":
    "L’énigme du jour est la tienne, alors profite du spectacle ! Ta série est à l’abri jusqu’à demain.",
  "review.next":
    "De **{name}** ({count, number} en attente)\nIndice : **{category}**\nRéponse : **{phrase}**",
  "review.approve": "Accepter",
  "review.edit": "Modifier",
  "review.reject": "Refuser",
  "review.later": "Plus tard",
  "review.rejected": "Refusée.",
  "review.edited": "Modifiée. Accepte-la si elle te convient.",
  "review.gone": "Cette proposition a déjà été traitée ou modifiée.",
  "review.empty":
    "Aucune énigme en attente. Les membres peuvent envoyer les leurs avec `/wof suggest`.",
  "review.waiting": "Énigmes de membres en attente dans `/wof-admin review` : {count, number}.",
  "review.notAllowed":
    "Seuls les membres ayant **Gérer le serveur** ou le rôle d’animation peuvent relire. Tu peux envoyer une énigme avec `/wof suggest`.",
  "forget.credits": "Les propositions acceptées restent dans le jeu, sans ton nom.",
};
