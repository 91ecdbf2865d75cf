import type { matches as english } from "../en/matches.ts";
import type { Translation } from "../message.ts";

export const matches: Translation<typeof english> = {
  "button.quit": "0 Stop",
  "button.solve": "1 Los op",
  "button.spin": "2 Draai",
  "button.buyVowel": "3 Koop klinker",
  "button.back": "Terug",
  "button.buzz": "Druk af",
  "button.playAgain": "Nog een keer",
  "button.nextPuzzle": "Volgende puzzel",
  "button.rematch": "Revanche",
  "button.end": "Spel beëindigen",
  "button.justLeave": "Alleen zelf stoppen",
  "button.goBack": "Terug naar het spel",
  "button.join": "Meedoen",
  "button.joinTeam": "Bij team {team}",
  "button.leave": "Verlaten",
  "button.addComputer": "Computer erbij",
  "button.begin": "Beginnen",
  "button.cancel": "Annuleren",
  "button.editPuzzles": "Puzzels bewerken",
  "select.letters": "Noem een letter: {first} t/m {last}",
  "modal.solve.title": "Los de puzzel op",
  "modal.solve.label": "Jouw oplossing",
  "modal.solve.placeholder": "Hoofdletters, accenten en leestekens maken niet uit",
  "modal.solve.placeholderExact": "Hoofdletters en leestekens maken niet uit",
  "modal.host.title": "Leid een spel",
  "modal.host.label": "Jouw puzzels",
  "modal.host.description":
    "Maximaal {most} regels categorie:zin, of alleen een zin. Ze blijven geheim en komen op volgorde.",
  "modal.host.placeholder": "Eten:Warme appeltaart\nBoven op de dijk",
  "computer.names":
    "Vonk (pc), Stip (pc), Pixel (pc), Bitje (pc), Moer (pc), Boutje (pc), Snufje (pc), Bliep (pc)",
  "reply.done": "Klaar.",
  "reply.late": "Klaar. Sorry voor het wachten!",
  "reply.tooLateToOpen": "Het openen duurde te lang. Probeer het opnieuw.",
  "board.asItStands": "Zo staat het spel er nu voor.",
  "board.continued": "Het spel gaat hieronder verder.",
  "board.deadline": "De tijd is <t:{at}:R> om.",
  "board.firstLetter": "De eerste letter verschijnt <t:{at}:R>.",
  "board.hostedBy": "Spelleider: {host}",
  "board.seatNumber": "**{number}** is {name}",
  "called.seated": "Er is plaats gereserveerd voor {players}!",
  "called.rematch": "{players}, tijd voor revanche!",
  "unranked.hosted": "Telt niet mee: spel met spelleider.",
  "unranked.wheel": "Telt niet mee: eigen rad.",
  "unranked.smallPack":
    "Telt niet mee: voor Solo is een pakket van minstens {least} puzzels nodig.",
  "unranked.alone": "Telt niet mee: daarvoor moeten minstens twee mensen spelen.",
  "unranked.result": "Dit spel telt niet mee voor de stand.",
  "lobby.opened": "{name} wil spelen!",
  "lobby.hosting": "{name} leidt een spel!",
  "lobby.joined": "{name} doet mee.",
  "lobby.left": "{name} is vertrokken.",
  "lobby.kicked": "{name} is uit het spel gezet.",
  "lobby.heading":
    "**Rad van Fortuin: {mode}**{rounds, plural, =0 {} one {, # ronde} other {, # rondes}}, met het pakket {pack}",
  "lobby.hiddenHeading":
    "**Rad van Fortuin: {mode}**{rounds, plural, =0 {} one {, # ronde} other {, # rondes}}, met een verborgen pakket",
  "lobby.hostedHeading":
    "**Rad van Fortuin: {mode}**, met {count, plural, one {# puzzel} other {# puzzels}} van {host}",
  "lobby.computer": "{name}, {level}",
  "lobby.openSeat": "vrije plaats",
  "lobby.team": "**{team}** ({count, number}): {members}{more, plural, =0 {} other { en nog #}}",
  "lobby.emptyTeam": "**{team}**: *nog niemand*",
  "lobby.seatsBegin":
    "Het spel begint als alle plaatsen bezet zijn, of als {leader} op Beginnen drukt. De lobby sluit <t:{at}:R>.",
  "lobby.teamsBegin":
    "Het spel begint als {leader} op Beginnen drukt, en ook daarna kunnen anderen nog meedoen. De lobby sluit <t:{at}:R>.",
  "lobby.cancelled": "Het spel is geannuleerd.",
  "lobby.expired": "Het spel is niet op tijd begonnen, dus de lobby is gesloten.",
  "lobby.deserted": "Iedereen is vertrokken, dus de lobby is gesloten.",
  "lobby.stopped": "Het spel is gestopt.",
  "lobby.startAnother": "Start een nieuw spel met `/wof play`.",
  "lobby.alreadyBegun":
    "Dit spel is al begonnen. `/wof board` toont het, en met `/wof join` vraag je om een plaats.",
  "lobby.alreadySeated": "Je doet al mee! We wachten alleen nog op de rest.",
  "lobby.alreadyOnTeam":
    "Je zit al in een team. Druk op de knop van een ander team om te wisselen.",
  "lobby.notSeated": "Je hebt geen plaats in deze lobby. Druk op Meedoen om er een te nemen.",
  "lobby.notLeader":
    "Dat mag alleen de eerste in de lobby, de spelleider of een moderator. Jij kunt kiezen voor Meedoen of Verlaten.",
  "lobby.tooFewPlayers":
    "Dit spel heeft nog een speler nodig. Wacht op iemand, of druk op “Computer erbij”.",
  "lobby.tooFewTeams":
    "Twee teams hebben elk een lid nodig. Wacht tot iemand zich bij een team aansluit.",
  "lobby.needsPerson": "De laatste plaats is voor een mens. Wacht tot iemand op Meedoen drukt.",
  "lobby.teamFull": "Dat team zit vol, met {most} leden. Kies een ander.",
  "lobby.teamsFull":
    "Alle teams zitten vol, met elk {most} leden. Doe mee zodra er iemand vertrekt.",
  "start.bot": "Bots kunnen niet meedoen. Gebruik `computers` om tegen de computer te spelen.",
  "start.stranger": "Alleen leden van deze server kunnen meedoen. Noem iemand die hier is.",
  "start.seatedTwice":
    "Niemand kan twee plaatsen innemen. Jij hebt er al een, dus noem alleen andere leden.",
  "start.exactSeats":
    "{mode} heeft {most, plural, one {# plaats} other {# plaatsen}}. Wijzig `seats` of laat het weg.",
  "start.seatRange": "{mode} heeft {fewest} tot {most} plaatsen. Wijzig `seats` of laat het weg.",
  "start.tooManyPlayers":
    "Met jou erbij zijn dat {players} spelers, maar dit potje {mode} heeft {seats, plural, one {# plaats} other {# plaatsen}}. Vraag om minder leden of computers.",
  "start.raiseSeats":
    "Met jou erbij zijn dat {players} spelers, maar dit potje {mode} heeft {seats, plural, one {# plaats} other {# plaatsen}}. Vraag om minder leden of computers, of verhoog `seats`.",
  "start.noSeats":
    "{mode} heeft geen plaatsen, want iedereen mag antwoorden. Laat `seats`, `computers`, `player2` en `player3` weg.",
  "start.noTeams": "{mode} speel je niet in teams. Laat `teams` weg of kies een andere `mode`.",
  "start.seatsAndTeams": "In een teamspel is elk team één plaats. Laat `seats` weg.",
  "start.tooManyComputers":
    "Een computer neemt een heel team in, en één team is voor mensen. Zet `computers` op hoogstens {most} of verhoog `teams`.",
  "start.fixedRounds": "{mode} is altijd één puzzel. Laat `rounds` weg.",
  "start.wheel": "{mode} gebruikt geen van de vakken van dit rad. Kies een ander rad.",
  "start.packTooSmall":
    "Dit spel heeft {needed, plural, one {# puzzel} other {# puzzels}} nodig, en dat pakket heeft er maar {count}. Kies een groter pakket of verlaag `rounds`.",
  "busy.seated":
    "Er is al een spel in dit kanaal. Jij doet mee: `/wof board` toont het, en met `/wof leave` stap je eruit.",
  "busy.hosting":
    "Er is al een spel in dit kanaal. Jij bent de spelleider: `/wof board` toont het, en `/wof stop` beëindigt het.",
  "busy.lobby": "Er is al een spel in dit kanaal. Het is nog open: neem plaats met `/wof join`.",
  "busy.joinable":
    "Er is al een spel in dit kanaal. Doe mee met `/wof join`, of start het jouwe in een ander kanaal of een thread.",
  "busy.crowd": "Er is al een spel in dit kanaal. Iedereen mag meedoen: antwoord met `/solve`.",
  "busy.elsewhere":
    "Er is al een spel in dit kanaal. Start het jouwe in een ander kanaal of een thread, of probeer `/wof daily`.",
  "busy.idle":
    "Er is al een spel in dit kanaal. Als de enige speler inactief blijft, kun je het jouwe <t:{at}:R> starten.",
  "host.cannotPlay":
    "Jij hebt deze puzzels geschreven, dus je kunt niet meespelen. `/wof skip` gaat naar de volgende, en `/wof stop` beëindigt het spel.",
  "host.tooFew":
    "{mode} heeft minstens {needed} puzzels nodig, en je hebt er {count} getypt. Voeg er meer toe of kies een andere `mode`.",
  "host.onePuzzle": "{mode} is altijd één puzzel. Houd één regel over of kies een andere `mode`.",
  "host.line": "**Regel {line}:** {problem}",
  "host.obscene":
    "In **{puzzle}** staat een woord dat ik niet voor je plaats. Pas het aan, of vraag een moderator het spel te leiden.",
  "host.kept": "Niemand heeft je puzzels gezien, en ik heb bewaard wat je hebt getypt.",
  "host.notKept":
    "Ik kan nu niet bij mijn opslag. Als er geen spel start, kopieer je puzzels dan van hier en gebruik `/wof host` opnieuw.",
  "match.repeated": "Dat is al gebeurd.",
  "match.noGame":
    "Er is geen spel in dit kanaal. Start er een met `/wof play`. Gebruik voor de dagpuzzel de knoppen die erbij staan.",
  "match.gameGone":
    "Dat spel is afgelopen. Start een nieuw spel met `/wof play`, of zoek een recenter spel met `/wof board`.",
  "match.stale":
    "Het spel is al verder dan dat bord. Gebruik het nieuwste, of haal het op met `/wof board`.",
  "match.notBegun":
    "Het spel is nog niet begonnen. Met de knoppen van de lobby kun je meedoen, de lobby verlaten, beginnen of annuleren.",
  "match.cannotStop":
    "Om een spel te stoppen moet je de spelleider zijn, of de machtiging **Berichten beheren** of **Server beheren** hebben. Spelers kunnen `/quit` of `/wof leave` gebruiken.",
  "match.cannotSkip":
    "Om een puzzel over te slaan moet je de spelleider zijn, of de machtiging **Berichten beheren** of **Server beheren** hebben.",
  "match.justDealt":
    "Er is net een nieuwe puzzel, dus die laat ik staan. Wil je die ook overslaan, gebruik dan nog eens `/wof skip`.",
  "match.cleared":
    "Een moderator heeft het spel in dit kanaal gewist. Start een nieuw spel met `/wof start`.",
  "kick.notAllowed":
    "Om iemand uit het spel te zetten moet je de spelleider zijn, of de machtiging **Berichten beheren** of **Server beheren** hebben.",
  "kick.self": "Dat ben jij! Gebruik `/wof leave` om het spel te verlaten.",
  "kick.host": "Dat is de spelleider. Gebruik `/wof stop` om het spel te beëindigen.",
  "kick.banned": "Je bent uit dit spel gezet. Je kunt met het volgende weer meedoen.",
  "match.menu":
    "Kies 0 om te stoppen, 1 om op te lossen, 2 om te draaien of 3 om een klinker te kopen.",
  "match.advised": "{reason} {advice}",
  "advice.join": "Druk op Meedoen of gebruik `/wof join` om mee te spelen.",
  "advice.nextGame": "Doe mee met het volgende, of probeer intussen `/wof daily`.",
  "advice.leave": "Gebruik `/wof leave` om je plaats op te geven.",
  "advice.goOn": "Ga verder met de knoppen op het bord, of stop met `/quit`.",
  "advice.letter": "Kies er een op het bord, of gebruik `/letter`.",
  "advice.spin": "Gebruik `/spin`.",
  "advice.spinOrBuy": "Gebruik `/spin`, of `/vowel` om een klinker te kopen.",
  "advice.buying": "Je koopt een klinker: kies er een, of gebruik `/vowel`.",
  "crowd.right": "Dat is goed! Je krijgt **{amount}** als de ronde voorbij is. Niet verklappen!",
  "crowd.wrong": "Dat is het niet.",
  "quit.giveUp": "Deze puzzel opgeven? Dat telt als verlies.",
  "quit.endOrLeave":
    "Het spel voor iedereen beëindigen, of alleen zelf stoppen en de anderen laten doorspelen?",
  "quit.endEitherWay": "Het spel beëindigen? Zonder jou zijn er te weinig spelers.",
  "quit.endOnly": "Het spel voor iedereen beëindigen?",
  "quit.leaveOnly": "Dit spel verlaten? De anderen spelen door.",
  "quit.stayed": "Het spel gaat door. Terug naar het bord!",
  "forget.done": "Klaar. Ik heb je stand en dagpuzzel gewist en je hier uit alle spellen gehaald.",
  "called.starting": "{players}, het spel begint zo!",
  "lobby.tooManyWaiting":
    "Dan is er maar plek voor {seats}, en er doen er al {players} mee. Kies iets groters.",
  "lobby.full": "Dit spel zit vol. Je kunt met het volgende meedoen.",
  "pause.notAllowed": "Alleen de spelleider of een moderator kan een spel pauzeren of hervatten.",
  "pause.already": "Het spel is al gepauzeerd.",
  "pause.notPaused": "Het spel is niet gepauzeerd. Speel maar door!",
  "pause.isPaused":
    "Het spel is gepauzeerd. Je kunt spelen zodra de spelleider of een moderator op **Hervatten** drukt.",
  "host.packLanguage":
    "Dat pakket heeft zijn eigen taal: {language}. Laat `language` weg, want dat is voor puzzels die je zelf typt.",
  "pause.inDm": "⏸️ **Gepauzeerd.** Druk op Hervatten als je verder wilt spelen.",
};
