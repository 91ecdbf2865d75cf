import type { commands as english } from "../en/commands.ts";
import type { Translation } from "../message.ts";

export const commands: Translation<typeof english> = {
  "about.wof": "Speel Rad van Fortuin",
  "about.wof.start": "Start een spel in dit kanaal",
  "about.wof.start.mode": "Welk spel (standaard: Klassiek)",
  "about.wof.start.player2": "Een lid dat als tweede speler meedoet",
  "about.wof.start.player3": "Een lid dat als derde speler meedoet",
  "about.wof.start.seats": "Hoeveel spelers (standaard: 3, of 2 bij Woordsprint)",
  "about.wof.start.computers": "Hoeveel plaatsen naar computers gaan",
  "about.wof.start.level": "Hoe goed de computers spelen (standaard: normaal)",
  "about.wof.start.rounds": "Beëindig het spel na zoveel rondes",
  "about.wof.start.puzzles": "Het puzzelpakket (standaard: dat van de server)",
  "about.wof.start.wheel": "Het rad waaraan je draait",
  "about.wof.start.teams": "Speel in zoveel teams, van elk maximaal 25 leden",
  "about.wof.host": "Leid een spel met puzzels die je zelf typt",
  "about.wof.join": "Neem plaats in de lobby of het spel van dit kanaal",
  "about.wof.skip": "Toon de oplossing en ga naar de volgende puzzel (spelleiders en moderators)",
  "about.wof.leave": "Geef je plaats op en laat de anderen doorspelen",
  "about.wof.board": "Plaats het bord opnieuw",
  "about.wof.help": "Zo speel je elke modus",
  "about.wof.stop": "Beëindig het spel in dit kanaal (spelleiders en moderators)",
  "about.wof.kick": "Verwijder een speler uit het spel in dit kanaal (spelleiders en moderators)",
  "about.wof.kick.member": "Wie eruit moet. Die kan niet meer meedoen aan dit spel",
  "about.wof.daily": "Speel de puzzel van vandaag privé",
  "about.wof.forget": "Wis wat de bot op deze server over je bewaart",
  "about.letter": "Noem een letter nadat je hebt gedraaid",
  "about.letter.letter": "Eén medeklinker (bij Solo mag elke letter)",
  "about.menu": "Doe je zet met het nummer uit het menu",
  "about.menu.option": "0 stop, 1 los op, 2 draai, 3 koop een klinker",
  "about.quit": "Menu 0: beëindig het spel voor iedereen, of verlaat het als je dat niet mag",
  "about.solve": "Menu 1: los de puzzel op",
  "about.solve.answer": "De hele zin",
  "about.spin": "Menu 2: draai aan het rad en noem dan een letter",
  "about.vowel": "Menu 3: koop een klinker",
  "about.vowel.letter": "Eén klinker",
  "help.playing": `## Rad van Fortuin
Onthul de verborgen zin letter voor letter en los hem op. Begin met \`/wof start\`; voeg \`computers:2\` toe om meteen te spelen.
### Als je aan de beurt bent
Gebruik de knoppen van het bord, \`/menu\` of deze opdrachten:
**0** \`/quit\` beëindigt het spel. Met \`/wof leave\` geef je alleen je plaats op.
**1** Met \`/solve\` noem je de hele zin.
**2** \`/spin\` en dan \`/letter\`: je wint de waarde van het vak voor elke keer dat je medeklinker voorkomt.
**3** Met \`/vowel\` koop je een klinker.
Na een misser, BANKROET of BEURT\\_KWIJT is de volgende aan de beurt.
### Modi
Kies er een met de optie \`mode\`. Computers kunnen plaatsen vullen, met als \`level\` makkelijk, normaal of moeilijk.
**Klassiek** (2 tot 8 plaatsen): klinkers kosten $ 50, en alleen wie oplost houdt het rondegeld.
**Woordsprint** (2 plaatsen): vakken van $ 1 tot $ 20. Na elke beurt gaat je beurtgeld naar je saldo (BANKROET wist het eerst), klinkers kosten $ 25 en oplossen levert $ 5 per onvolledig woord op.
**Solo**: noem elke letter die je wilt, ook klinkers. Een misser, een foute oplossing of BANKROET kost een van je 5 levens. Je score is punten x resterende levens.
**Show** (2 tot 8 plaatsen): druk af in twee flitsrondes en speel drie rondes met klinkers van $ 250. De koploper speelt de bonusronde.
**Dagpuzzel** (\`/wof daily\`): elke dag privé één Solo-puzzel, dezelfde voor de hele server. Oplossen levert 500 punten extra op per nog verborgen letter. Eenmaal begonnen blijft hij open tot 0.15 uur.`,
  "help.together": `### Kermis
Drie rondes Klassiek met klinkers van $ 100 en vijf extra vakken:
**EXTRA\\_BEURT**: een beurt in reserve (maximaal 2), die vanzelf wordt ingezet bij een misser of BEURT\\_KWIJT.
**DUBBEL**: een goede letter verdubbelt je rondegeld.
**STELEN**: met een goede letter pak je de helft van het rondegeld van je rijkste tegenstander.
**GRATIS\\_KLINKER**: noem een klinker, gratis en zonder risico.
**JACKPOT**: een goede letter wint de pot: $ 1.000 en alles wat BANKROET heeft afgepakt.
### Spelletjesavond
**Publiek** (\`mode:crowd\`): iedereen antwoordt privé, met drie pogingen per ronde, terwijl de letters verschijnen. Hoe eerder, hoe meer je wint.
**Teams** (\`teams:2\` tot 4): de leden draaien om de beurt en mogen allemaal oplossen. \`/wof join\` kan altijd. Nieuwkomers spelen vanaf de volgende ronde. Een fout antwoord buiten je beurt blokkeert alleen jou, die ronde.
**Spelleider** (\`/wof host\`): typ je eigen geheime puzzels. \`/wof skip\` gaat naar de volgende.
Te laat? Bij Klassiek en Kermis doe je met \`/wof join\` mee vanaf de volgende ronde.
### Meer
\`/wof board\` haalt het bord terug. Met \`/wof stop\` beëindigt een spelleider of moderator een spel. \`/wof kick\` verwijdert één speler.
\`/wof leaderboard\` en \`/wof stats\` tellen Solo, de dagpuzzel en spellen waarin minstens twee mensen een zet deden, behalve met een spelleider of een afwijkend rad. Winnen kan alleen met meer dan 0, en Solo vraagt een pakket van 50 of meer.
\`/wof forget\` wist wat de bot hier over je bewaart. Beheerders regelen de puzzels en de taal met \`/wof-admin\`.`,
  "help.privacy": `## Privacy
Ik kan jullie chat niet lezen. Ik zie alleen de commando’s, knoppen en bestanden die je bij mij gebruikt.
Per server bewaar ik je Discord-ID en weergavenaam bij je spellen, stand en dagpuzzel, en de puzzels die je als spelleider typt. Niets daarvan is op een andere server te zien, en je antwoorden worden nooit opgeslagen.
\`/wof forget\` wist wat ik hier over je bewaar. Heb je een server verlaten, vraag dan de beheerder van deze bot om je gegevens te wissen. Word ik van een server verwijderd, dan worden alle gegevens ervan gewist.`,
  "help.policy": "Volledig privacybeleid: {link}",

  "forget.ask":
    "Zal ik je op deze server vergeten? Dat wist je stand, reeks en dagpuzzel, en ook puzzels die je hebt getypt en bestanden die nog niet zijn opgeslagen. Je verlaat hier elk spel, en **elk spel dat je leidt, stopt**. Dit kun je niet ongedaan maken.",
  "forget.confirm": "Vergeet mij",
  "forget.cancel": "Annuleren",
  "forget.kept": "Oké, er is niets gewist.",
};
