import type { matches as english } from "../en/matches.ts";
import type { Translation } from "../message.ts";

export const matches: Translation<typeof english> = {
  "button.quit": "0 Avsluta",
  "button.solve": "1 Lös",
  "button.spin": "2 Snurra",
  "button.buyVowel": "3 Köp vokal",
  "button.back": "Tillbaka",
  "button.buzz": "Tryck",
  "button.playAgain": "Spela igen",
  "button.nextPuzzle": "Nästa gåta",
  "button.rematch": "Returmatch",
  "button.end": "Avsluta spelet",
  "button.justLeave": "Lämna bara",
  "button.goBack": "Gå tillbaka",
  "button.join": "Gå med",
  "button.joinTeam": "Gå med i {team}",
  "button.leave": "Lämna",
  "button.addComputer": "Lägg till dator",
  "button.begin": "Börja",
  "button.cancel": "Avbryt",
  "button.editPuzzles": "Redigera gåtorna",
  "select.letters": "Gissa en bokstav: {first} till {last}",
  "modal.solve.title": "Lös gåtan",
  "modal.solve.label": "Ditt svar",
  "modal.solve.placeholder": "Versaler, accenter och skiljetecken spelar ingen roll",
  "modal.solve.placeholderExact": "Versaler och skiljetecken spelar ingen roll",
  "modal.host.title": "Led ett spel",
  "modal.host.label": "Dina gåtor",
  "modal.host.description":
    "Upp till {most} rader med kategori:fras, eller bara en fras. De hålls hemliga och spelas i ordning.",
  "modal.host.placeholder": "Mat:Nybakade kanelbullar\nHögst upp på berget",
  "computer.names":
    "Gnista (AI), Prick (AI), Pixel (AI), Mutter (AI), Mojäng (AI), Kugge (AI), Spole (AI), Bult (AI)",
  "reply.done": "Klart.",
  "reply.late": "Klart. Förlåt att du fick vänta!",
  "reply.tooLateToOpen": "Det tog för lång tid att öppna. Försök igen.",
  "board.asItStands": "Så här ser spelet ut just nu.",
  "board.continued": "Fortsättning nedan.",
  "board.deadline": "Tiden går ut <t:{at}:R>.",
  "board.firstLetter": "Den första bokstaven vänds <t:{at}:R>.",
  "board.hostedBy": "Spelledare: {host}",
  "board.seatNumber": "**{number}** är {name}",
  "called.seated": "{players} har fått plats i spelet.",
  "called.rematch": "{players}, dags för returmatch!",
  "unranked.hosted": "Rankas inte: spel med spelledare.",
  "unranked.wheel": "Rankas inte: eget hjul.",
  "unranked.smallPack": "Rankas inte: Solo kräver ett paket med minst {least} gåtor.",
  "unranked.alone": "Rankas inte: det kräver att minst två människor spelar.",
  "unranked.result": "Det här spelet räknas inte i resultaten.",
  "lobby.opened": "{name} vill spela!",
  "lobby.hosting": "{name} leder ett spel!",
  "lobby.joined": "{name} gick med.",
  "lobby.left": "{name} lämnade lobbyn.",
  "lobby.kicked": "{name} togs bort från spelet.",
  "lobby.heading":
    "**Lyckohjulet: {mode}**{rounds, plural, =0 {} one {, # runda} other {, # rundor}}, med paketet {pack}",
  "lobby.hiddenHeading":
    "**Lyckohjulet: {mode}**{rounds, plural, =0 {} one {, # runda} other {, # rundor}}, med ett dolt paket",
  "lobby.hostedHeading":
    "**Lyckohjulet: {mode}**, med {count, plural, one {# gåta} other {# gåtor}} av {host}",
  "lobby.computer": "{name}, {level}",
  "lobby.openSeat": "ledig plats",
  "lobby.team": "**{team}** ({count, number}): {members}{more, plural, =0 {} other { och # till}}",
  "lobby.emptyTeam": "**{team}**: *ingen än*",
  "lobby.seatsBegin":
    "Spelet börjar när alla platser är tagna, eller när {leader} trycker på ”Börja”. Lobbyn stänger <t:{at}:R>.",
  "lobby.teamsBegin":
    "Spelet börjar när {leader} trycker på ”Börja”, och andra kan gå med även efter det. Lobbyn stänger <t:{at}:R>.",
  "lobby.cancelled": "Spelet avbröts.",
  "lobby.expired": "Spelet började inte i tid, så lobbyn har stängt.",
  "lobby.deserted": "Alla har gått, så lobbyn har stängt.",
  "lobby.stopped": "Spelet stoppades.",
  "lobby.startAnother": "Starta ett nytt med `/wof play`.",
  "lobby.alreadyBegun":
    "Spelet har redan börjat. `/wof board` visar det, och med `/wof join` ber du om en plats.",
  "lobby.alreadySeated": "Du är redan med! Vi väntar bara på de andra.",
  "lobby.alreadyOnTeam": "Du är redan med i ett lag. Tryck på ett annat lags knapp för att byta.",
  "lobby.notSeated": "Du har ingen plats i den här lobbyn. Tryck på ”Gå med” för att ta en.",
  "lobby.notLeader":
    "Det kan bara den första i lobbyn, spelledaren eller en moderator göra. Du kan välja ”Gå med” eller ”Lämna”.",
  "lobby.tooFewPlayers":
    "Spelet behöver en spelare till. Vänta på någon, eller tryck på ”Lägg till dator”.",
  "lobby.tooFewTeams": "Två lag behöver en medlem var. Vänta tills någon trycker på ”Gå med”.",
  "lobby.needsPerson":
    "Den sista platsen är till en människa. Vänta tills någon trycker på ”Gå med”.",
  "lobby.teamFull": "Det laget är fullt, med {most} medlemmar. Gå med i ett annat.",
  "lobby.teamsFull":
    "Alla lag är fulla, med {most} medlemmar var. Gå med när någon lämnar sin plats.",
  "start.bot": "Bottar kan inte ta en plats. Använd `computers` för att spela mot datorn.",
  "start.stranger": "Bara serverns medlemmar kan ta en plats. Ange någon som är här.",
  "start.seatedTwice": "Ingen kan ha två platser. Du har redan en, så ange bara andra medlemmar.",
  "start.exactSeats":
    "{mode} har {most, plural, one {# plats} other {# platser}}. Ändra eller utelämna `seats`.",
  "start.seatRange": "{mode} har {fewest} till {most} platser. Ändra eller utelämna `seats`.",
  "start.tooManyPlayers":
    "Det blir {players} spelare med dig, men det här spelet i läget {mode} har {seats, plural, one {# plats} other {# platser}}. Ange färre medlemmar eller datorer.",
  "start.raiseSeats":
    "Det blir {players} spelare med dig, men det här spelet i läget {mode} har {seats, plural, one {# plats} other {# platser}}. Ange färre medlemmar eller datorer, eller höj `seats`.",
  "start.noSeats":
    "{mode} har inga platser, eftersom alla får svara. Utelämna `seats`, `computers`, `player2` och `player3`.",
  "start.noTeams": "{mode} spelas inte i lag. Utelämna `teams` eller ändra `mode`.",
  "start.seatsAndTeams": "I ett lagspel är varje lag en plats. Utelämna `seats`.",
  "start.tooManyComputers":
    "En dator tar ett helt lag, och ett lag är till för människor. Sätt `computers` till högst {most} eller höj `teams`.",
  "start.fixedRounds": "{mode} är alltid en enda gåta. Utelämna `rounds`.",
  "start.wheel": "{mode} använder ingen av sektorerna på det här hjulet. Välj ett annat hjul.",
  "start.packTooSmall":
    "Spelet behöver {needed, plural, one {# gåta} other {# gåtor}}, och paketet har bara {count}. Välj ett större paket eller sänk `rounds`.",
  "busy.seated":
    "Det finns redan ett spel i kanalen. Du är med i det: `/wof board` visar det, och med `/wof leave` lämnar du det.",
  "busy.hosting":
    "Det finns redan ett spel i kanalen. Du är spelledare: `/wof board` visar det, och `/wof stop` avslutar det.",
  "busy.lobby":
    "Det finns redan ett spel i kanalen. Det är fortfarande öppet: ta en plats med `/wof join`.",
  "busy.joinable":
    "Det finns redan ett spel i kanalen. Gå med via `/wof join`, eller starta ditt i en annan kanal eller en tråd.",
  "busy.crowd": "Det finns redan ett spel i kanalen. Alla får vara med: svara med `/solve`.",
  "busy.elsewhere":
    "Det finns redan ett spel i kanalen. Starta ditt i en annan kanal eller en tråd, eller prova `/wof daily`.",
  "busy.idle":
    "Det finns redan ett spel i kanalen. Om den enda spelaren förblir inaktiv kan du starta ditt <t:{at}:R>.",
  "host.cannotPlay":
    "Du har skrivit gåtorna, så du kan inte spela. `/wof skip` går till nästa, och `/wof stop` avslutar spelet.",
  "host.tooFew":
    "{mode} behöver minst {needed} gåtor, och du skrev {count}. Lägg till fler eller ändra `mode`.",
  "host.onePuzzle": "{mode} är alltid en enda gåta. Behåll en rad eller ändra `mode`.",
  "host.line": "**Rad {line}:** {problem}",
  "host.obscene":
    "**{puzzle}** har ett ord som jag inte lägger upp. Ändra det, eller be en moderator leda spelet.",
  "host.kept": "Ingen har sett dina gåtor, och jag har sparat det du skrev.",
  "host.notKept":
    "Jag når inte min lagring just nu. Om inget spel öppnas kan du kopiera dina gåtor härifrån och använda `/wof host` igen.",
  "match.repeated": "Det är redan gjort.",
  "match.noGame":
    "Det finns inget spel i den här kanalen. Starta ett med `/wof play`. Dagens gåta spelar du med dess egna knappar.",
  "match.gameGone":
    "Det spelet är slut. Starta ett nytt med `/wof play`, eller visa ett nyare med `/wof board`.",
  "match.stale":
    "Den tavlan är inte längre aktuell. Använd den senaste, eller hämta den med `/wof board`.",
  "match.notBegun":
    "Spelet har inte börjat. Använd lobbyns knappar för att gå med, lämna, börja eller avbryta.",
  "match.cannotStop":
    "För att stoppa ett spel måste du vara spelledare eller ha behörigheten **Hantera meddelanden** eller **Hantera server**. Spelare kan använda `/quit` eller `/wof leave`.",
  "match.cannotSkip":
    "För att hoppa över en gåta måste du vara spelledare eller ha behörigheten **Hantera meddelanden** eller **Hantera server**.",
  "match.justDealt":
    "En ny gåta kom precis, så jag behöll den. Använd `/wof skip` igen om du vill hoppa över den också.",
  "match.cleared": "En moderator rensade kanalens spel. Starta ett nytt med `/wof start`.",
  "kick.notAllowed":
    "För att ta bort en spelare måste du vara spelledare eller ha behörigheten **Hantera meddelanden** eller **Hantera server**.",
  "kick.self": "Det är ju du! Använd `/wof leave` för att lämna spelet.",
  "kick.host": "Det är spelledaren. Använd `/wof stop` för att avsluta spelet.",
  "kick.banned": "Du togs bort från det här spelet. Du kan vara med i nästa.",
  "match.menu":
    "Välj 0 för att avsluta, 1 för att lösa, 2 för att snurra eller 3 för att köpa en vokal.",
  "match.advised": "{reason} {advice}",
  "advice.join": "Tryck på Gå med, eller använd `/wof join`, för att vara med.",
  "advice.nextGame": "Var med i nästa, eller prova `/wof daily` så länge.",
  "advice.leave": "Använd `/wof leave` för att lämna din plats.",
  "advice.goOn": "Fortsätt med knapparna på tavlan, eller avsluta med `/quit`.",
  "advice.letter": "Välj en på tavlan, eller använd `/letter`.",
  "advice.spin": "Använd `/spin`.",
  "advice.spinOrBuy": "Använd `/spin`, eller `/vowel` för att köpa en vokal.",
  "advice.buying": "Du håller på att köpa en vokal: välj en, eller använd `/vowel`.",
  "crowd.right": "Rätt! Du får **{amount}** när rundan är slut. Avslöja inget!",
  "crowd.wrong": "Det är inte rätt.",
  "quit.giveUp": "Ge upp den här gåtan? Det räknas som en förlust.",
  "quit.endOrLeave":
    "Avsluta spelet för alla, eller bara lämna det och låta de andra spela vidare?",
  "quit.endEitherWay": "Avsluta spelet? Utan dig blir det för få spelare.",
  "quit.endOnly": "Avsluta spelet för alla?",
  "quit.leaveOnly": "Lämna spelet? De andra spelar vidare.",
  "quit.stayed": "Spelet fortsätter. Tillbaka till tavlan!",
  "forget.done":
    "Klart. Jag har raderat dina resultat och ditt försök på dagens gåta, och tagit bort dig ur alla spel här.",
  "called.starting": "{players}, spelet börjar strax!",
  "lobby.tooManyWaiting":
    "Då finns det bara plats för {seats}, och {players} har gått med. Välj något större.",
  "lobby.full": "Det här spelet är fullt. Du kan vara med i nästa.",
  "pause.notAllowed": "Bara spelledaren eller en moderator kan pausa eller återuppta ett spel.",
  "pause.already": "Spelet är redan pausat.",
  "pause.notPaused": "Spelet är inte pausat. Spela på!",
  "pause.isPaused":
    "Spelet är pausat. Du kan spela när spelledaren eller en moderator trycker på **Återuppta**.",
  "host.packLanguage":
    "Det paketet har ett eget språk: {language}. Hoppa över `language`, som gäller gåtor som du skriver själv.",
  "pause.inDm": "⏸️ **Paus.** Tryck på Återuppta när du vill spela vidare.",
};
