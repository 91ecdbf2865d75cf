import type { suggestions as english } from "../en/suggestions.ts";
import type { Translation } from "../message.ts";

export const suggestions: Translation<typeof english> = {
  "about.wof.suggest": "Stel een eigen puzzel voor deze server voor",
  "about.review": "Beoordeel puzzels van leden (voor beheerders en de spelleidersrol)",
  "suggest.thanks":
    "Bedankt! **{phrase}**, met de hint **{category}**, wacht op beoordeling. Na goedkeuring word je genoemd als iemand hem oplost, maar zelf kun je hem niet spelen.",
  "suggest.repeat": "Je hebt **{phrase}** al voorgesteld. Hij wacht nog op beoordeling.",
  "suggest.memberFull":
    "Er wachten al {most, number} puzzels van jou. Stuur deze opnieuw zodra er een is beoordeeld.",
  "suggest.serverFull":
    "Op deze server wachten al {most, number} puzzels. Stuur die van jou opnieuw zodra een beheerder er een paar heeft beoordeeld.",
  "suggest.obscene":
    "In die puzzel staat een woord dat ik niet plaats. Pas het aan en probeer het opnieuw.",
  "suggest.onlyInServers":
    "Voorstellen zijn voor het eigen pakket van een server. Hier speel je je puzzels met `/wof host`.",
  "daily.ownPuzzle":
    "De puzzel van vandaag heb je zelf bedacht, dus leun lekker achterover! Je reeks blijft tot morgen staan.",
  "review.next":
    "Van **{name}** ({count, number} in de wachtrij)\nHint: **{category}**\nOplossing: **{phrase}**",
  "review.approve": "Goedkeuren",
  "review.edit": "Bewerken",
  "review.reject": "Afwijzen",
  "review.later": "Straks",
  "review.rejected": "Afgewezen.",
  "review.edited": "Aangepast. Keur hem goed als hij nu klopt.",
  "review.gone": "Dat voorstel is al afgehandeld of gewijzigd.",
  "review.empty": "Er wachten geen puzzels. Leden kunnen die van hen insturen met `/wof suggest`.",
  "review.waiting": "Puzzels van leden die wachten op `/wof-admin review`: {count, number}.",
  "review.notAllowed":
    "Alleen leden met **Server beheren** of de spelleidersrol kunnen beoordelen. Een puzzel insturen kan met `/wof suggest`.",
  "forget.credits": "Goedgekeurde voorstellen blijven in het spel, zonder je naam.",
};
