import type { serverSetup as english } from "../en/server-setup.ts";
import type { Translation } from "../message.ts";

export const serverSetup: Translation<typeof english> = {
  "about.admin.settings.pings": "Ping bij elke beurt, of alleen als iemand treuzelt",
  "select.pings.turn": "bij elke beurt",
  "select.pings.slow": "na 20 seconden",
  "about.admin.settings.daily_puzzles":
    "Het pakket voor de dagpuzzel, of auto voor het meegeleverde",
  "about.admin.settings.champion_role": "Een rol voor de kampioen van de week (@everyone: geen)",
  "about.admin.settings.host_role":
    "De rol die mag presenteren en suggesties beoordelen (@everyone: geen)",
  "settings.none": "geen",
  "settings.dailyPackNote": "Het pakket geldt vanaf de volgende dagpuzzel.",
  "settings.roleNote": "Kies `@everyone` om een rol te wissen.",
  "championRole.gone":
    "De kampioensrol is verwijderd. Kies een andere, zoals een nieuwe rol Kampioen.",
  "championRole.managed":
    "Discord beheert die rol, dus ik kan hem niet uitdelen. Kies een andere, zoals een nieuwe rol Kampioen.",
  "championRole.moderates":
    "Die rol heeft moderatorrechten en kan dus geen prijs zijn. Kies er een zonder, zoals een nieuwe rol Kampioen.",
  "championRole.aboveYou":
    "Je kunt alleen een rol onder je eigen hoogste kiezen, zoals een nieuwe rol Kampioen.",
  "championRole.aboveBot":
    "Ik kan alleen rollen onder de mijne uitdelen. Sleep de mijne in **Serverinstellingen > Rollen** boven de kampioensrol.",
  "championRole.needsPermission":
    "Ik heb **Rollen beheren** nodig om de kampioensrol uit te delen. Met deze link geef je dat: {link}",
};
