import type { screen as english } from "../en/screen.ts";
import type { Translation } from "../message.ts";

export const screen: Translation<typeof english> = {
  "about.wof.screen": "Få en länk för att följa kanalens spel live i en webbläsare",
  "screen.link":
    "📺 Här är kanalens livetavla. Visa den på en stor skärm, eller dela fliken i en röstkanal!\n{link}\nAlla som har länken kan titta. Den slutar gälla efter 24 timmar utan användning.",
  "button.revokeLink": "Återkalla länken",
  "screen.revoked": "Länken fungerar inte längre för någon. `/wof screen` skapar en ny.",
  "screen.moderatorsOnly": "Bara en moderator kan återkalla länken.",
  "screen.notSetUp":
    "Livetavlan är avstängd. Be den som driver boten att ange `SCREEN_PORT` och starta om den. För andra enheter behövs även `SCREEN_HOST` och `SCREEN_URL`.",
  "screen.waiting": "Allt är klart! Starta ett spel i Discord med /wof play",
  "screen.lobby": "Ett spel börjar snart. Gå med i Discord!",
  "screen.paused": "Spelet är pausat.",
  "screen.gone": "Länken fungerar inte längre. Hämta en ny i Discord med /wof screen",
  "screen.full": "Fullsatt! Du kommer in så fort det finns plats.",
  "screen.reconnecting": "Ansluter igen…",
  "screen.mute": "Stäng av ljudet",
  "screen.fullScreen": "Helskärm",
  "screen.colours": "Natt eller dag",
  "screen.timeLeft": "Tid kvar",
};
