import type { menu as english } from "../en/menu.ts";
import type { Translation } from "../message.ts";

export const menu: Translation<typeof english> = {
  "button.daily": "Dagpuzzel",
  "button.alone": "Alleen spelen",
  "button.computer": "Tegen de computer",
  "button.friends": "Spelen met vrienden",
  "button.crowd": "Iedereen tegelijk",
  "button.help": "Zo werkt het",
  "button.play": "Spelen",
  "button.oneMore": "Nog eentje",
  "button.gameNight": "Spelavond",
  "button.privacy": "Privacy",
  "about.wof.play": "Kies een spel en begin meteen",
  "play.welcome":
    "## 🎡 Wheel of Fortune\nDraai aan het rad, noem letters en raad de verborgen zin. Hoe wil je spelen?",
  "play.streak": "🔥 Je dagpuzzelreeks: **{days, plural, one {# dag} other {# dagen}}**",
  "play.noStreak": "Los de dagpuzzel op en begin een reeks!",
  "help.basics":
    "## Zo werkt het\n1. Raad de verborgen zin. De hint zegt waar het over gaat.\n2. **Draai** en noem een medeklinker. Je wint het bedrag voor elke keer dat hij voorkomt.\n3. Zit je vast? **Koop een klinker** van je winst.\n4. Na een misser, Bankroet of Beurt kwijt is de volgende aan de beurt.\n5. Weet je het? **Los op** en hou je geld. Wie het meeste heeft, wint!",
  "help.sample.hint": "ETEN",
  "help.sample.phrase": "TOSTI MET TOMAAT",
  "select.mode.classic":
    "Om de beurt draaien, letters noemen en oplossen. Zo’n 4 minuten per ronde",
  "select.mode.blitz": "Een snel duel voor twee, om kleine bedragen. Zo’n 3 minuten per ronde",
  "select.mode.solo": "Alleen jij, één puzzel en vijf levens. Zo’n 3 minuten",
  "select.mode.show": "De hele spelshow: afdrukken, rondes en een bonuspuzzel. Zo’n 15 minuten",
  "select.mode.fair":
    "Klassiek met verrassingen: stelen, verdubbelen, een jackpot. Zo’n 4 minuten per ronde",
  "select.mode.crowd":
    "De letters komen één voor één en iedereen raadt om het snelst. Zo’n minuut per ronde",
  "select.mode.together":
    "Eén puzzel voor het hele kanaal. Doe mee wanneer je wilt, minuten of dagen lang",
  "help.mode.classic":
    "Voor 2 tot 8 spelers. Draai en noem een medeklinker, koop een klinker voor $50 of los op. Je gaat door tot je mist. Alleen wie oplost, houdt het geld van die ronde, en Bankroet veegt het weg.\nTyp je liever? Gebruik `/spin`, `/letter`, `/vowel`, `/menu`, `/solve` en `/quit`. Te laat? Met `/wof join` doe je vanaf de volgende ronde mee.",
  "help.mode.blitz":
    "Het rad betaalt $1 tot $20 en een klinker kost $25. Je winst is veilig zodra je beurt voorbij is, tenzij je eerst Bankroet draait. Oplossen levert $5 op voor elk woord dat nog niet af was.",
  "help.mode.solo":
    "Draai voor punten en noem welke letter je maar wilt, ook klinkers. Een misser, een fout antwoord of Bankroet kost een leven. Los je op, dan worden je punten vermenigvuldigd met de levens die je over hebt.\nDe dagpuzzel gaat net zo, één keer per dag, met 500 extra punten voor elke letter die nog verborgen is.",
  "help.mode.show":
    "Voor 2 tot 8 spelers. Eerst twee snelle puzzels: druk af terwijl de letters verschijnen. Dan drie rondes aan het rad, waarin een klinker $250 kost. Wie voorstaat, speelt de bonuspuzzel tegen de klok.",
  "help.mode.fair":
    "Drie rondes, klinkers van $100 en vijf verrassingen op het rad:\n- **Extra beurt** redt je bij je volgende misser.\n- **Dubbel** verdubbelt je rondegeld als je raak zit.\n- **Stelen** pakt de helft van de rijkste tegenstander als je raak zit.\n- **Gratis klinker** is precies dat.\n- **Jackpot** geeft je de pot als je raak zit: $1.000 en alles wat Bankroet heeft afgepakt.",
  "help.mode.crowd":
    "Geen beurten, en aanmelden hoeft niet. Druk op Los op zodra je het weet: alleen jij ziet of het goed is. Hoe eerder je het hebt, hoe meer je verdient. Je hebt drie pogingen per ronde.",
  "help.mode.together":
    "Geen beurten, geen klok en geen pings. Draai en noem een letter: medeklinkers leveren het bedrag op per treffer. Laat daarna iemand anders, of kom over 10 minuten terug. Je mag elke puzzel drie keer proberen op te lossen. De oplosser krijgt $1.000, plus $500 voor elke letter die nog verborgen is.",
  "help.gameNight":
    "## Spelavond\n**Word spelleider.** `/wof host` speelt je eigen geheime puzzels. Typ ze in, of kies met `puzzles` een pakket dat je hebt voorbereid.\n**Speel in teams.** Voeg `teams` toe aan `/wof start` of `/wof host`. Leden draaien om de beurt en iedereen in het team mag oplossen.\n**Hou de regie.** Spelleiders en moderators hebben `/wof pause`, `/wof skip`, `/wof kick` en `/wof stop`.\n**Bord kwijt?** `/wof board` haalt het terug. Kijk wie bovenaan staat met `/wof leaderboard`.",
  "board.playersOnly":
    "Alleen de spelers kunnen de weergave veranderen. Je kunt je eigen spel beginnen met `/wof play`.",
  "play.started": "Daar gaan we! 🎡 Het spel staat in het kanaal.",
  "play.onlyPrivate":
    "Hier zie alleen jij mijn berichten, dus dit zijn de spellen voor één speler.",
  "about.wof.start.style": "Toon het bord als tekst of als afbeelding",
  "about.wof.start.pace": "Hoe snel de letters verschijnen als iedereen tegelijk speelt",
  "about.wof.host.language": "De taal van je puzzels (standaard: die van de server)",
  "about.wof.host.puzzles":
    "Speel een opgeslagen pakket op volgorde, in plaats van puzzels te typen",
  "about.wof.pause": "Pauzeer het spel in dit kanaal (spelleiders en moderators)",
  "about.wof.resume": "Hervat een gepauzeerd spel",
  "pace.slow": "langzaam",
  "pace.normal": "normaal",
  "pace.fast": "snel",
  "start.noPace":
    "Bij {mode} is er geen tempo te kiezen. Laat `pace` weg, of kies een andere `mode`.",
  "busy.together":
    "Dit kanaal heeft al een puzzel voor iedereen: `/wof board` laat hem zien. Begin je eigen spel in een thread, of speel alleen met `/wof play`.",
  "host.needsRole":
    "Op deze server mogen alleen moderators en leden met de spelleidersrol een spel leiden. Vraag een beheerder erom, of begin een gewoon spel met `/wof play`.",
  "button.finish": "0 Klaar",
  "button.picture": "Afbeelding",
  "button.text": "Tekst",
  "button.pause": "Pauzeren",
  "button.resume": "Hervatten",
  "board.paused":
    "⏸️ **Gepauzeerd.** De klok staat stil tot de spelleider of een moderator op Hervatten drukt.",
  "lobby.scheduled": "Tijd voor een spel!",
  "lobby.countdown": "Het spel begint <t:{at}:R>. Maak je klaar!",
  "lobby.openBegin": "Het spel begint als {leader} op Beginnen drukt. Deze lobby sluit <t:{at}:R>.",
  "lobby.openToAll": "Iedereen in het kanaal kan meespelen.",
  "lobby.ready": "**Klaar** ({count, number}): {members}{more, plural, =0 {} other { en nog #}}",
  "select.lobby.mode": "Kies een ander spel",
  "select.lobby.theme": "Kies een thema",
  "select.lobby.rounds": "Hoeveel rondes?",
  "select.lobby.seats": "Hoeveel spelers?",
  "select.puzzles": "{count, plural, one {# puzzel} other {# puzzels}}",
  "select.rounds": "{count, plural, one {# ronde} other {# rondes}}",
  "select.endless": "Tot jullie stoppen",
  "select.seats": "{count, plural, one {# speler} other {# spelers}}",
  "ending.bestSolve":
    "✨ Mooiste moment: {name} loste op met nog {hidden} van de {letters} letters verborgen.",
  "ending.bestLetter": "✨ Mooiste moment: {name} won {amount} met de letter {letter}.",
  "ending.ranks": "📈 Ranglijst ({mode}): {players}",
  "ending.rank": "{name} **nr. {rank}**",
  "ending.moreRanks": "… Bekijk jouw plek met `/wof stats`.",
  "crowd.nearMiss": "Bijna! Je zit er één letter naast.",
  "crowd.freeNearMiss": "Bijna! Je zit er één letter naast, en deze poging telt niet mee.",
  "crowd.triesLeft":
    "{left, plural, =0 {Je hebt geen pogingen meer voor deze puzzel} one {Je hebt nog # poging} other {Je hebt nog # pogingen}}.",
  "crowd.rank":
    "Je bent **nr. {inPuzzle}** die hem oplost, en staat nu op **plek {inGame}** van {players}.",
  "together.pick":
    "Je draaide **{amount}**! Noem een letter. Een medeklinker levert dat op voor elke keer dat hij voorkomt.",
  "about.wof.start.category": "Speel alleen deze categorie van het pakket, zoals eten of films",
  "unranked.oneMoved":
    "Dit spel telt niet mee voor de ranglijst, want maar één persoon kwam aan de beurt.",
  "together.called":
    "Dat was je beurt! Kijk op het bord hoe het ging. Je mag weer draaien zodra iemand anders heeft gespeeld, en altijd oplossen.",
  "quit.notInCharge":
    "Alleen wie dit spel begon, of een moderator, kan het beëindigen. Je mag meespelen of gewoon kijken.",
  "ending.quicker": "Bij een gelijke stand wint de snelste.",
};
