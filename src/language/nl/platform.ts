import type { platform as english } from "../en/platform.ts";
import type { Translation } from "../message.ts";

export const platform: Translation<typeof english> = {
  "bot.apology": "Sorry, er ging bij mij iets mis. Probeer het opnieuw.",
  "bot.restarting": "Ik start opnieuw op. Je spel is veilig: probeer het zo nog eens.",
  "bot.noSuchCommand": "Die opdracht heb ik niet meer. Zie `/wof help`.",
  "bot.notAdded":
    "Dat werkt pas als ik aan deze server ben toegevoegd. Spelen kan wel, met `/wof play`. Iemand met de machtiging Server beheren kan me toevoegen via deze link: {link}",
  "bot.storeDown":
    "Ik kan nu niet bij mijn opslag, dus dat is niet bevestigd. Wat al was opgeslagen, is er nog. Probeer het zo nog eens: als het toch is gelukt, zie je dat vanzelf.",
  "bot.recordDamaged":
    "Wat ik hiervoor heb opgeslagen is beschadigd, dus ik kan het niet lezen. Het is bewaard: laat het de eigenaar van de bot weten. Gaat het om het spel in dit kanaal, dan kan een moderator het wissen met `/wof stop`.",
  "bot.recordNewer":
    "Wat ik hiervoor heb opgeslagen komt van een nieuwere versie van de bot, dus ik kan het niet lezen. Het is bewaard: laat het de eigenaar van de bot weten. Gaat het om het spel in dit kanaal, dan kan een moderator het wissen met `/wof stop`.",
  "permission.ViewChannel": "**Kanaal bekijken**",
  "permission.Connect": "**Verbinden**",
  "permission.SendMessages": "**Berichten verzenden**",
  "permission.SendMessagesInThreads": "**Berichten verzenden in threads**",
  "permission.missing":
    "Voor een spel heb ik in dit kanaal {permissions} nodig. Vraag een beheerder dat toe te staan, of speel in een ander kanaal.",
  "permission.privateThread":
    "Ik zit niet in deze privéthread, dus ik kan hier geen spel starten. Vermeld **@{bot}** in een bericht om me toe te voegen en probeer het dan opnieuw.",
  "permission.attach":
    "Om een bestand te sturen heb ik in dit kanaal de machtiging **Bestanden bijvoegen** nodig. Sta dat toe of gebruik een ander kanaal.",
};
