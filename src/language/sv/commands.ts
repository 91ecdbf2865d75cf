import type { commands as english } from "../en/commands.ts";
import type { Translation } from "../message.ts";

export const commands: Translation<typeof english> = {
  "about.wof": "Spela Lyckohjulet",
  "about.wof.start": "Starta ett spel i den här kanalen",
  "about.wof.start.mode": "Vilket spel (standard: Klassiskt)",
  "about.wof.start.player2": "Någon att spela med",
  "about.wof.start.player3": "Någon mer att spela med",
  "about.wof.start.seats": "Hur många som spelar (standard: 3, eller 2 i Ordblixt)",
  "about.wof.start.computers": "Hur många platser datorer tar",
  "about.wof.start.level": "Hur bra datorerna spelar (standard: normal)",
  "about.wof.start.rounds": "Avsluta spelet efter så här många rundor",
  "about.wof.start.puzzles": "Gåtpaketet (standard: serverns)",
  "about.wof.start.wheel": "Hjulet som ska snurras",
  "about.wof.start.teams": "Spela i så här många lag, med upp till 25 medlemmar i varje",
  "about.wof.host": "Led ett spel med gåtor som du skriver själv",
  "about.wof.join": "Gå med i kanalens spel",
  "about.wof.skip": "Visa svaret och gå till nästa gåta (spelledare och moderatorer)",
  "about.wof.leave": "Lämna din plats och låt de andra spela vidare",
  "about.wof.board": "Skicka tavlan igen",
  "about.wof.help": "Så spelar du varje läge",
  "about.wof.stop": "Avsluta kanalens spel (spelledare och moderatorer)",
  "about.wof.kick": "Ta bort en spelare från kanalens spel (spelledare och moderatorer)",
  "about.wof.kick.member": "Vem som ska bort. Hen kan inte gå med i spelet igen",
  "about.wof.daily": "Spela dagens gåta privat",
  "about.wof.forget": "Radera det som botten sparar om dig här",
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
  "help.privacy": `## Integritet
Jag kan inte läsa er chatt. Jag ser bara de kommandon, knappar och filer som du använder med mig.
För varje server sparar jag ditt Discord-id och visningsnamn med dina spel, dina resultat och dagens gåta, samt gåtorna du skriver som spelledare. Inget av det visas på någon annan server, och dina gissningar sparas aldrig.
\`/wof forget\` raderar det jag sparar om dig här. Har du lämnat en server kan du be den som driver botten att radera dig. Tas jag bort från en server raderas alla dess data.`,
  "help.policy": "Fullständig integritetspolicy: {link}",

  "forget.ask":
    "Ska jag glömma dig här? Det raderar dina resultat, din svit och dagens gåta, liksom gåtor du har skrivit och filer som inte är sparade än. Du lämnar alla spel här, och **spel som du leder avslutas**. Det går inte att ångra.",
  "forget.confirm": "Glöm mig",
  "forget.cancel": "Avbryt",
  "forget.kept": "Okej, inget har raderats.",
};
