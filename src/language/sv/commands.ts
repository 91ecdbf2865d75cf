import type { commands as english } from "../en/commands.ts";
import type { Translation } from "../message.ts";

export const commands: Translation<typeof english> = {
  "about.wof": "Spela Lyckohjulet",
  "about.wof.start": "Starta ett spel i den här kanalen",
  "about.wof.start.mode": "Vilket spel (standard: Klassiskt)",
  "about.wof.start.player2": "En medlem som får den andra platsen",
  "about.wof.start.player3": "En medlem som får den tredje platsen",
  "about.wof.start.seats": "Hur många som spelar (standard: 3, eller 2 i Ordblixt)",
  "about.wof.start.computers": "Hur många platser datorer tar",
  "about.wof.start.level": "Hur bra datorerna spelar (standard: normal)",
  "about.wof.start.rounds": "Avsluta spelet efter så här många rundor",
  "about.wof.start.puzzles": "Gåtpaketet (standard: serverns)",
  "about.wof.start.wheel": "Hjulet som ska snurras",
  "about.wof.start.teams": "Spela i så här många lag, med upp till 25 medlemmar i varje",
  "about.wof.host": "Led ett spel med gåtor som du skriver själv",
  "about.wof.join": "Ta en plats i kanalens lobby eller spel",
  "about.wof.skip": "Visa svaret och gå till nästa gåta (spelledare och moderatorer)",
  "about.wof.leave": "Lämna din plats och låt de andra spela vidare",
  "about.wof.board": "Skicka tavlan igen",
  "about.wof.help": "Så spelar du varje läge",
  "about.wof.stop": "Avsluta kanalens spel (spelledare och moderatorer)",
  "about.wof.kick": "Ta bort en spelare från kanalens spel (spelledare och moderatorer)",
  "about.wof.kick.member": "Vem som ska bort. Hen kan inte gå med i spelet igen",
  "about.wof.daily": "Spela dagens gåta privat",
  "about.wof.forget": "Radera det som botten sparar om dig på den här servern",
  "about.letter": "Gissa en bokstav när du har snurrat",
  "about.letter.letter": "En konsonant (i Solo valfri bokstav)",
  "about.menu": "Gör ditt drag med numret i menyn",
  "about.menu.option": "0 avsluta, 1 lös, 2 snurra, 3 köp en vokal",
  "about.quit": "Meny 0: avsluta spelet för alla, eller lämna det om du inte får avsluta det",
  "about.solve": "Meny 1: lös gåtan",
  "about.solve.answer": "Hela frasen",
  "about.spin": "Meny 2: snurra hjulet och gissa sedan en bokstav",
  "about.vowel": "Meny 3: köp en vokal",
  "about.vowel.letter": "En vokal",
  "help.playing": `## Lyckohjulet
Avslöja den dolda frasen en bokstav i taget och lös den. Börja med \`/wof start\`; lägg till \`computers:2\` för att spela direkt.
### När det är din tur
Använd tavlans knappar, \`/menu\` eller de här kommandona:
**0** \`/quit\` avslutar spelet. Med \`/wof leave\` lämnar du bara din plats.
**1** Med \`/solve\` säger du hela frasen.
**2** \`/spin\` och sedan \`/letter\` ger sektorns värde för varje gång din konsonant förekommer.
**3** Med \`/vowel\` köper du en vokal.
Vid en miss, BANKRUTT eller STÅ\\_ÖVER går turen vidare.
### Lägen
Välj ett med alternativet \`mode\`. Datorer kan fylla platser, med \`level\` lätt, normal eller svår.
**Klassiskt** (2 till 8 platser): vokaler kostar 50 $, och bara den som löser gåtan behåller rundans pengar.
**Ordblixt** (2 platser): sektorerna ger 1 $ till 20 $. Turens pengar läggs till ditt saldo när turen går vidare (BANKRUTT nollar dem först), vokaler kostar 25 $ och en lösning ger 5 $ per ofärdigt ord.
**Solo**: gissa valfri bokstav, även vokaler. En miss, ett felaktigt svar eller BANKRUTT kostar ett av dina 5 liv. Ditt resultat är poäng x liv kvar.
**Show** (2 till 8 platser): tryck först i två snabbrundor och spela tre rundor med vokaler för 250 $. Den som leder spelar bonusrundan.
**Dagens gåta** (\`/wof daily\`): en privat Solo-gåta om dagen, samma för hela servern. En lösning ger 500 poäng extra för varje bokstav som ännu är dold. En påbörjad gåta är öppen till 00.15.`,
  "help.together": `### Tivoli
Tre rundor Klassiskt med vokaler för 100 $ och fem sektorer till:
**EXTRATUR**: en tur i reserv (högst 2), som används automatiskt vid en miss eller STÅ\\_ÖVER.
**DUBBELT**: en träff dubblar dina pengar i rundan.
**STJÄL**: en träff tar hälften av den rikaste motståndarens pengar i rundan.
**GRATISVOKAL**: gissa en vokal utan kostnad eller risk.
**JACKPOTT**: en träff vinner potten: 1 000 $ och allt som BANKRUTT har tagit.
### Spelkväll
**Publik** (\`mode:crowd\`): alla svarar privat, med tre försök per runda, medan bokstäverna dyker upp. Ju tidigare, desto mer pengar.
**Lag** (\`teams:2\` till 4): medlemmarna turas om att snurra, och alla får lösa. \`/wof join\` går bra när som helst. Nya spelar från nästa runda. Ett fel svar utanför din tur spärrar bara dig, den rundan.
**Spelledare** (\`/wof host\`): skriv egna hemliga gåtor. \`/wof skip\` går till nästa.
Sent ute? I Klassiskt och Tivoli ger \`/wof join\` dig en plats från nästa runda.
### Mer
\`/wof board\` tar fram tavlan igen. Med \`/wof stop\` kan en spelledare eller moderator avsluta ett spel. \`/wof kick\` tar bort en spelare.
\`/wof leaderboard\` och \`/wof stats\` räknar Solo, dagens gåta och spel där minst två människor gjort drag, utom spel med spelledare eller ett ovanligt hjul. En vinst kräver mer än 0, och Solo ett paket med minst 50 gåtor.
\`/wof forget\` raderar det som botten sparar om dig här. Administratörer hanterar gåtor och språk med \`/wof-admin\`.`,
  "help.privacy": `## Integritet
Jag kan inte läsa er chatt. Jag ser bara de kommandon, knappar och filer som du använder med mig.
För varje server sparar jag ditt Discord-id och visningsnamn med dina spel, dina resultat och dagens gåta, samt gåtorna du skriver som spelledare. Inget av det visas på någon annan server, och dina gissningar sparas aldrig.
\`/wof forget\` raderar det jag sparar om dig här. Har du lämnat en server kan du be den som driver botten att radera dig. Tas jag bort från en server raderas alla dess data.`,
  "help.policy": "Fullständig integritetspolicy: {link}",

  "forget.ask":
    "Ska jag glömma dig på den här servern? Det raderar dina resultat, din svit och dagens gåta, liksom gåtor du har skrivit och filer som inte är sparade än. Du lämnar alla spel här, och **spel som du leder avslutas**. Det går inte att ångra.",
  "forget.confirm": "Glöm mig",
  "forget.cancel": "Avbryt",
  "forget.kept": "Okej, inget har raderats.",
};
