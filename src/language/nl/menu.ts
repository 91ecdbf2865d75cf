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
    "Voor 2 tot 8 spelers. Draai en noem een medeklinker, koop een klinker voor $50 of los op. Je gaat door tot je mist. Alleen wie oplost, houdt het geld van die ronde, en Bankroet veegt het weg.\nTyp je liever? Gebruik `/spin`, `/letter`, `/vowel`, `/solve` en `/quit`. Te laat? Met `/wof join` doe je vanaf de volgende ronde mee.",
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
    "Alleen de spelers kunnen de weergave veranderen. Doe mee, of begin je eigen spel met `/wof play`.",
};
