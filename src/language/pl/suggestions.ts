import type { suggestions as english } from "../en/suggestions.ts";
import type { Translation } from "../message.ts";

export const suggestions: Translation<typeof english> = {
  "about.wof.suggest": "Zaproponuj własne hasło dla tego serwera",
  "about.review": "Przejrzyj hasła członków (dla adminów i roli prowadzącego)",
  "suggest.thanks":
    "Dzięki! Hasło **{phrase}** z podpowiedzią **{category}** czeka na sprawdzenie. Jeśli zostanie przyjęte, wspomnę o tobie, gdy ktoś je odgadnie, ale ty w nie nie zagrasz.",
  "suggest.repeat": "Twoja propozycja **{phrase}** już czeka na sprawdzenie.",
  "suggest.memberFull":
    "Masz już tyle haseł w kolejce, ile można: {most, number}. Wyślij to ponownie, gdy któreś zostanie sprawdzone.",
  "suggest.serverFull":
    "Kolejka haseł na tym serwerze jest pełna: {most, number}. Wyślij swoje ponownie, gdy admin część sprawdzi.",
  "suggest.obscene": "W tym haśle jest słowo, którego nie opublikuję. Zmień je i spróbuj ponownie.",
  "suggest.onlyInServers":
    "Propozycje trafiają do zestawu serwera. Aby zagrać tutaj własnymi hasłami, użyj `/wof host`.",
  "daily.ownPuzzle":
    "Dzisiejsze hasło jest twoje, więc usiądź wygodnie i patrz! Twoja seria jest bezpieczna do jutra.",
  "review.next":
    "Od: **{name}** (w kolejce: {count, number})\nPodpowiedź: **{category}**\nOdpowiedź: **{phrase}**",
  "review.approve": "Przyjmij",
  "review.edit": "Edytuj",
  "review.reject": "Odrzuć",
  "review.later": "Później",
  "review.rejected": "Odrzucono.",
  "review.edited": "Zmieniono. Przyjmij je, jeśli jest już dobre.",
  "review.gone": "Ta propozycja została już rozpatrzona lub zmieniona.",
  "review.empty": "Żadne hasło nie czeka. Członkowie mogą przysyłać swoje przez `/wof suggest`.",
  "review.waiting": "Hasła członków czekające w `/wof-admin review`: {count, number}.",
  "review.notAllowed":
    "Sprawdzać mogą tylko osoby z uprawnieniem **Zarządzanie serwerem** lub rolą prowadzącego. Hasło możesz wysłać przez `/wof suggest`.",
  "forget.credits": "Przyjęte propozycje zostaną w grze, bez twojego podpisu.",
};
