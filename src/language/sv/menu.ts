import type { menu as english } from "../en/menu.ts";
import type { Translation } from "../message.ts";

export const menu: Translation<typeof english> = {
  "button.daily": "Dagens gåta",
  "button.alone": "Spela själv",
  "button.computer": "Spela mot datorn",
  "button.friends": "Spela med vänner",
  "button.crowd": "Alla på en gång",
  "button.help": "Så spelar du",
  "button.play": "Spela",
  "button.oneMore": "En till",
  "button.gameNight": "Spelkväll",
  "button.privacy": "Integritet",
  "about.wof.play": "Välj ett spel och sätt igång",
  "play.welcome":
    "## 🎡 Wheel of Fortune\nSnurra hjulet, välj bokstäver och gissa den dolda frasen. Hur vill du spela?",
  "play.streak": "🔥 Din dagliga svit: **{days, plural, one {# dag} other {# dagar}}**",
  "play.noStreak": "Lös dagens gåta för att starta en svit!",
  "help.basics":
    "## Så spelar du\n1. Gissa den dolda frasen. Ledtråden säger vad det handlar om.\n2. **Snurra** och välj en konsonant. Du vinner beloppet för varje gång den finns med.\n3. Kört fast? **Köp en vokal** för det du har vunnit.\n4. Vid en miss, Bankrutt eller Stå över går turen vidare.\n5. Vet du svaret? **Lös** gåtan och behåll pengarna. Mest pengar vinner!",
  "help.sample.hint": "MAT",
  "help.sample.phrase": "TOAST MED TOMAT",
  "select.mode.classic": "Turas om att snurra, välja bokstäver och lösa. Cirka 4 minuter per runda",
  "select.mode.blitz": "En snabb duell för två, om små belopp. Cirka 3 minuter per runda",
  "select.mode.solo": "Bara du, en gåta och fem liv. Cirka 3 minuter",
  "select.mode.show": "Hela tv-programmet: knapptryck, rundor och en bonusgåta. Cirka 15 minuter",
  "select.mode.fair":
    "Klassiskt med överraskningar: stöld, dubbelt och jackpott. Cirka 4 minuter per runda",
  "select.mode.crowd":
    "Bokstäverna visas en i taget och alla gissar i kapp. Cirka en minut per runda",
  "select.mode.together": "En gåta för hela kanalen. Titta in när du vill, i minuter eller dagar",
  "help.mode.classic":
    "För 2 till 8 spelare. Snurra och välj en konsonant, köp en vokal för $50 eller lös. Du fortsätter tills du missar. Bara den som löser behåller rundans pengar, och Bankrutt nollar dem.\nSkriver du hellre? Använd `/spin`, `/letter`, `/vowel`, `/solve` och `/quit`. Sent ute? Med `/wof join` är du med från nästa runda.",
  "help.mode.blitz":
    "Hjulet ger $1 till $20 och en vokal kostar $25. Det du vinner är säkrat så fort din tur är slut, om du inte snurrar Bankrutt först. Lösningen ger $5 för varje ord som inte var färdigt.",
  "help.mode.solo":
    "Snurra om poäng och välj vilken bokstav du vill, även vokaler. En miss, ett fel svar eller Bankrutt kostar ett liv. Löser du gåtan multipliceras poängen med liven du har kvar.\nDagens gåta spelas likadant, en gång om dagen, med 500 extra poäng för varje bokstav som fortfarande är dold.",
  "help.mode.show":
    "För 2 till 8 spelare. Först två snabbgåtor: tryck medan bokstäverna dyker upp. Sedan tre rundor vid hjulet, där en vokal kostar $250. Den som leder spelar bonusgåtan mot klockan.",
  "help.mode.fair":
    "Tre rundor, vokaler för $100 och fem överraskningar på hjulet:\n- **Extratur** räddar dig vid nästa miss.\n- **Dubbelt** dubblar rundans pengar om du träffar.\n- **Stjäl** tar hälften från den rikaste motståndaren om du träffar.\n- **Gratisvokal** är precis vad det låter som.\n- **Jackpott** ger dig potten om du träffar: $1 000 och allt som Bankrutt har tagit.",
  "help.mode.crowd":
    "Inga turer och ingen anmälan. Tryck på Lös så fort du vet svaret: bara du ser om det var rätt. Ju tidigare du klarar det, desto mer får du. Du har tre försök per runda.",
  "help.mode.together":
    "Inga turer, ingen klocka och inga pingar. Snurra och välj vilken bokstav du vill: konsonanter ger beloppet för varje träff. Låt sedan någon annan spela, eller kom tillbaka om 10 minuter. Du har tre försök att lösa varje gåta. Den som löser får $1 000, plus $500 för varje dold bokstav.",
  "help.gameNight":
    "## Spelkväll\n**Var spelledare.** `/wof host` spelar dina egna hemliga gåtor. Skriv in dem, eller välj ett förberett paket med `puzzles`.\n**Spela i lag.** Lägg till `teams` i `/wof start` eller `/wof host`. Ni turas om att snurra, och alla i laget får lösa.\n**Behåll kontrollen.** Spelledare och moderatorer har `/wof pause`, `/wof skip`, `/wof kick` och `/wof stop`.\n**Tavlan borta?** `/wof board` tar fram den igen. Se vem som leder med `/wof leaderboard`.",
  "board.playersOnly":
    "Bara spelarna kan ändra hur tavlan ser ut. Gå med, eller starta ett eget spel med `/wof play`.",
};
