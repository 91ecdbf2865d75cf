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
};
