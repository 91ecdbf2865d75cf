import type { suggestions as english } from "../en/suggestions.ts";
import type { Translation } from "../message.ts";

export const suggestions: Translation<typeof english> = {
  "about.wof.suggest": "Föreslå en egen gåta till den här servern",
  "about.review": "Granska medlemmarnas gåtor (för admins och spelledarrollen)",
  "suggest.thanks":
    "Tack! **{phrase}**, med ledtråden **{category}**, väntar på granskning. Om den godkänns nämns du när någon löser den, men du kan inte spela den själv.",
  "suggest.repeat": "Du har redan föreslagit **{phrase}**. Den väntar fortfarande på granskning.",
  "suggest.memberFull":
    "Du har redan {most, number} gåtor i kö. Skicka den här igen när någon av dem har granskats.",
  "suggest.serverFull":
    "Servern har redan {most, number} gåtor i kö. Skicka din igen när en admin har granskat några.",
  "suggest.obscene": "Gåtan har ett ord som jag inte publicerar. Ändra det och försök igen.",
  "suggest.onlyInServers":
    "Förslag är till för en servers eget paket. Här spelar du dina gåtor med `/wof host`.",
  "daily.ownPuzzle":
    "Dagens gåta har du skrivit själv, så luta dig tillbaka! Din svit är säker till i morgon.",
  "review.next":
    "Från **{name}** ({count, number} i kö)\nLedtråd: **{category}**\nSvar: **{phrase}**",
  "review.approve": "Godkänn",
  "review.edit": "Redigera",
  "review.reject": "Avslå",
  "review.later": "Senare",
  "review.rejected": "Avslagen.",
  "review.edited": "Ändrad. Godkänn den om den är rätt nu.",
  "review.gone": "Det förslaget är redan hanterat eller ändrat.",
  "review.empty": "Inga gåtor väntar. Medlemmar kan skicka in sina med `/wof suggest`.",
  "review.waiting": "Medlemmars gåtor som väntar i `/wof-admin review`: {count, number}.",
  "review.notAllowed":
    "Bara medlemmar med **Hantera server** eller spelledarrollen kan granska. Du kan skicka in en gåta med `/wof suggest`.",
  "forget.credits": "Godkända förslag finns kvar i spelet, utan ditt namn.",
};
