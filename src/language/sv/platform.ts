import type { platform as english } from "../en/platform.ts";
import type { Translation } from "../message.ts";

export const platform: Translation<typeof english> = {
  "bot.apology": "Förlåt, något gick fel hos mig. Försök igen.",
  "bot.restarting": "Jag startar om. Ditt spel är i tryggt förvar: försök igen om en stund.",
  "bot.noSuchCommand": "Det kommandot har jag inte längre. Se `/wof help`.",
  "bot.notAdded":
    "Det fungerar först när jag har lagts till på servern. Du kan ändå spela med `/wof play`. Någon med behörigheten Hantera server kan lägga till mig med den här länken: {link}",
  "bot.storeDown":
    "Jag når inte min lagring just nu, så det där bekräftades inte. Inget tidigare har gått förlorat. Försök igen om en stund: om det gick igenom ser du det då.",
  "bot.recordDamaged":
    "Det jag har sparat om det här är skadat, så jag kan inte läsa det. Det finns kvar: säg till bottens ägare. Om det gäller kanalens spel kan en moderator rensa det med `/wof stop`.",
  "bot.recordNewer":
    "Det jag har sparat om det här kommer från en nyare version av botten, så jag kan inte läsa det. Det finns kvar: säg till bottens ägare. Om det gäller kanalens spel kan en moderator rensa det med `/wof stop`.",
  "permission.ViewChannel": "**Visa kanal**",
  "permission.Connect": "**Anslut**",
  "permission.SendMessages": "**Skicka meddelanden**",
  "permission.SendMessagesInThreads": "**Skicka meddelanden i trådar**",
  "permission.missing":
    "Jag behöver {permissions} i den här kanalen för att köra ett spel. Be en administratör att tillåta det, eller spela i en annan kanal.",
  "permission.privateThread":
    "Jag är inte med i den här privata tråden, så jag kan inte köra något spel här. Nämn **@{bot}** i ett meddelande för att lägga till mig och försök sedan igen.",
  "permission.attach":
    "Jag behöver behörigheten **Bifoga filer** i den här kanalen för att skicka en fil. Tillåt det eller använd en annan kanal.",
};
