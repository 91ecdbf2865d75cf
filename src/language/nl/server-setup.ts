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
  "about.admin.setup": "Stel het dagbericht, een spelavond en meer in",
  "button.setUp": "Instellen",
  "setup.welcome":
    "## 🎡 Bedankt voor de uitnodiging!\nDraai aan het rad, noem letters en raad de zin, alleen of met vrienden. Druk op de groene knop of typ `/wof play` wanneer je wilt.\nBeheerders: met **Instellen** krijg je een dagpuzzel, een wekelijkse spelavond en een rol voor de kampioen. Uit mezelf post ik niets meer, tenzij je erom vraagt.",
  "setup.heading": "## Stel je server in\nElke keuze wordt meteen opgeslagen.",
  "setup.footer":
    "Beperk mijn commando’s tot bepaalde kanalen via Serverinstellingen > Integraties. Gebruik `/wof-admin schedule add` voor pings en andere tijden.",
  "setup.language": "Taal",
  "setup.look": "Bord",
  "setup.zone": "Tijdzone",
  "setup.channel": "Spelkanaal",
  "setup.role": "Kampioensrol",
  "setup.noRole": "Geen kampioensrol",
  "setup.off": "Uit",
  "setup.back": "Terug naar het overzicht",
  "setup.otherZone": "Typ een andere",
  "modal.zone.label": "Je tijdzone of de stad ervan (in het Engels)",
  "setup.zonePrompt":
    "In welke tijdzone zit je server? De dagpuzzel wisselt daar om middernacht, en planningen volgen die klok.",
  "setup.dailyPrompt":
    "Ik kan elke dag de nieuwe puzzel in {channel} posten, met het antwoord en de winnaars van gisteren. Hoe laat?",
  "setup.gamePrompt":
    "Eens per week kan ik in {channel} een spel voor iedereen starten, en dat een uur van tevoren aankondigen. Kies een dag en een tijd.",
  "select.setup.time": "Kies een tijd",
  "select.setup.day": "Kies een dag",
};
