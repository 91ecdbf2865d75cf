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
    "För 2 till 8 spelare. Snurra och välj en konsonant, köp en vokal för $50 eller lös. Du fortsätter tills du missar. Bara den som löser behåller rundans pengar, och Bankrutt nollar dem.\nSkriver du hellre? Använd `/spin`, `/letter`, `/vowel`, `/menu`, `/solve` och `/quit`. Sent ute? Med `/wof join` är du med från nästa runda.",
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
    "Bara spelarna kan ändra hur tavlan ser ut. Du kan starta ett eget spel med `/wof play`.",
  "play.started": "Nu kör vi! 🎡 Spelet finns i kanalen.",
  "play.onlyPrivate": "Här ser bara du mina meddelanden, så det här är spelen för en person.",
  "about.wof.start.style": "Visa tavlan som text eller som bild",
  "about.wof.start.pace": "Hur snabbt bokstäverna visas när alla spelar samtidigt",
  "about.wof.host.language": "Språket i dina gåtor (standard: serverns)",
  "about.wof.host.puzzles": "Spela ett sparat paket i ordning, i stället för att skriva gåtor",
  "about.wof.pause": "Pausa spelet i den här kanalen (spelledare och moderatorer)",
  "about.wof.resume": "Återuppta ett pausat spel",
  "pace.slow": "långsamt",
  "pace.normal": "normalt",
  "pace.fast": "snabbt",
  "start.noPace": "{mode} har inget tempo att välja. Utelämna `pace`, eller välj ett annat `mode`.",
  "busy.together":
    "Kanalen har redan en gåta som alla får spela: `/wof board` visar den. Starta ditt spel i en tråd, eller spela själv med `/wof play`.",
  "host.needsRole":
    "På den här servern får bara moderatorer och de som har spelledarrollen leda spel. Be en admin om den, eller starta ett vanligt spel med `/wof play`.",
  "button.finish": "0 Färdig",
  "button.picture": "Bild",
  "button.text": "Text",
  "button.pause": "Pausa",
  "button.resume": "Återuppta",
  "board.paused":
    "⏸️ **Paus.** Klockan står still tills spelledaren eller en moderator trycker på Återuppta.",
  "lobby.scheduled": "Dags att spela!",
  "lobby.countdown": "Spelet börjar <t:{at}:R>. Gör er redo!",
  "lobby.openBegin": "Spelet börjar när {leader} trycker på Börja. Lobbyn stänger <t:{at}:R>.",
  "lobby.openToAll": "Alla i kanalen kan vara med.",
  "lobby.ready": "**Redo** ({count, number}): {members}{more, plural, =0 {} other { och # till}}",
  "select.lobby.mode": "Byt spelläge",
  "select.lobby.theme": "Välj ett tema",
  "select.lobby.rounds": "Hur många rundor?",
  "select.lobby.seats": "Hur många spelare?",
  "select.puzzles": "{count, plural, one {# gåta} other {# gåtor}}",
  "select.rounds": "{count, plural, one {# runda} other {# rundor}}",
  "select.endless": "Tills ni slutar",
  "select.seats": "{count, plural, other {# spelare}}",
  "ending.bestSolve":
    "✨ Bästa ögonblicket: {name} löste gåtan med {hidden} av {letters} bokstäver kvar.",
  "ending.bestLetter": "✨ Bästa ögonblicket: {name} vann {amount} med bokstaven {letter}.",
  "ending.ranks": "📈 Topplista ({mode}): {players}",
  "ending.rank": "{name} **nr {rank}**",
  "ending.moreRanks": "… Se din placering med `/wof stats`.",
  "crowd.nearMiss": "Nära! En bokstav är fel.",
  "crowd.freeNearMiss": "Nära! En bokstav är fel, och det försöket räknas inte.",
  "crowd.triesLeft":
    "{left, plural, =0 {Du har inga försök kvar på den här gåtan} other {Du har # försök kvar}}.",
  "crowd.rank":
    "Du är **nr {inPuzzle}** att lösa den, och ligger på **plats {inGame}** av {players} hittills.",
  "together.pick":
    "Du fick **{amount}**! Välj en bokstav. En konsonant ger så mycket för varje träff.",
  "about.wof.start.category": "Spela bara den här kategorin i paketet, som mat eller film",
  "unranked.oneMoved": "Spelet räknas inte på topplistan, eftersom bara en person hann spela.",
  "together.called":
    "Det var ditt drag! Se på tavlan hur det gick. Du kan snurra igen när någon annan har spelat, och lösa när du vill.",
  "quit.notInCharge":
    "Bara den som startade spelet, eller en moderator, kan avsluta det. Du får gärna spela, eller bara titta på.",
  "ending.quicker": "Vid lika resultat vinner den snabbaste.",
};
