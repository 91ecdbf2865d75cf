import type { serverSetup as english } from "../en/server-setup.ts";
import type { Translation } from "../message.ts";

export const serverSetup: Translation<typeof english> = {
  "about.admin.settings.pings": "Pinga vid varje tur, eller bara när någon dröjer",
  "select.pings.turn": "vid varje tur",
  "select.pings.slow": "efter 20 sekunder",
  "about.admin.settings.daily_puzzles": "Paketet för dagens gåta, eller auto för det inbyggda",
  "about.admin.settings.champion_role": "En roll till veckans mästare (@everyone: ingen)",
  "about.admin.settings.host_role":
    "Rollen som får leda spel och granska förslag (@everyone: ingen)",
  "settings.none": "ingen",
  "settings.dailyPackNote": "Paketet gäller från nästa dagens gåta.",
  "settings.roleNote": "Välj `@everyone` för att ta bort en roll.",
  "championRole.gone":
    "Mästarrollen har tagits bort. Välj en annan, till exempel en ny roll som heter Mästare.",
  "championRole.managed":
    "Discord sköter den rollen, så jag kan inte dela ut den. Välj en annan, till exempel en ny roll som heter Mästare.",
  "championRole.moderates":
    "Den rollen har moderatorbehörigheter och kan inte vara ett pris. Välj en utan, till exempel en ny roll som heter Mästare.",
  "championRole.aboveYou":
    "Du kan bara välja en roll under din egen högsta, till exempel en ny roll som heter Mästare.",
  "championRole.aboveBot":
    "Jag kan bara dela ut roller under min egen. Dra min ovanför mästarrollen i **Serverinställningar > Roller**.",
  "championRole.needsPermission":
    "Jag behöver **Hantera roller** för att dela ut mästarrollen. Den här länken ger mig det: {link}",
  "about.admin.setup": "Ställ in dagens inlägg, en spelkväll och mer",
  "button.setUp": "Ställ in",
  "setup.welcome":
    "## 🎡 Tack för inbjudan!\nSnurra hjulet, välj bokstäver och gissa frasen, själv eller med vänner. Tryck på den gröna knappen eller skriv `/wof play` när du vill.\nAdmins: **Ställ in** ger er dagens gåta, en spelkväll i veckan och en roll till mästaren. Jag skriver inget mer om ni inte ber om det.",
  "setup.heading": "## Ställ in din server\nVarje val sparas direkt.",
  "setup.footer":
    "Begränsa mina kommandon till vissa kanaler i Serverinställningar > Integrationer. För pingar och andra tider finns `/wof-admin schedule add`.",
  "setup.language": "Språk",
  "setup.look": "Tavla",
  "setup.zone": "Tidszon",
  "setup.channel": "Spelkanal",
  "setup.role": "Mästarroll",
  "setup.noRole": "Ingen mästarroll",
  "setup.off": "Av",
  "setup.back": "Tillbaka till översikten",
  "setup.otherZone": "Skriv en annan",
  "modal.zone.label": "Din tidszon eller dess stad (på engelska)",
  "setup.zonePrompt":
    "Vilken tidszon har din server? Dagens gåta byts vid midnatt där, och scheman följer den klockan.",
  "setup.dailyPrompt":
    "Varje dag kan jag lägga upp den nya gåtan i {channel}, med gårdagens svar och vinnare. Vilken tid passar?",
  "setup.gamePrompt":
    "En gång i veckan kan jag köra ett spel för alla i {channel}, och påminna en timme innan. Välj dag och tid.",
  "select.setup.time": "Välj en tid",
  "select.setup.day": "Välj en dag",
};
