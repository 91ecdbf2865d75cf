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
  "about.wof.join": "Doe mee met het spel van dit kanaal",
  "about.wof.skip": "Toon de oplossing en ga naar de volgende puzzel (spelleiders en moderators)",
  "about.wof.leave": "Geef je plaats op en laat de anderen doorspelen",
  "about.wof.board": "Plaats het bord opnieuw",
  "about.wof.help": "Zo speel je elke modus",
  "about.wof.stop": "Beëindig het spel in dit kanaal (spelleiders en moderators)",
  "about.wof.kick": "Verwijder een speler uit het spel in dit kanaal (spelleiders en moderators)",
  "about.wof.kick.member": "Wie eruit moet. Die kan niet meer meedoen aan dit spel",
  "about.wof.daily": "Speel de puzzel van vandaag privé",
  "about.wof.forget": "Wis wat de bot hier over je bewaart",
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
  "help.privacy": `## Privacy
Ik kan jullie chat niet lezen. Ik zie alleen de commando’s, knoppen en bestanden die je bij mij gebruikt.
Per server bewaar ik je Discord-ID en weergavenaam bij je spellen, stand en dagpuzzel, en de puzzels die je als spelleider typt. Niets daarvan is op een andere server te zien, en je antwoorden worden nooit opgeslagen.
\`/wof forget\` wist wat ik hier over je bewaar. Heb je een server verlaten, vraag dan de beheerder van deze bot om je gegevens te wissen. Word ik van een server verwijderd, dan worden alle gegevens ervan gewist.`,
  "help.policy": "Volledig privacybeleid: {link}",

  "forget.ask":
    "Zal ik je hier vergeten? Dat wist je stand, reeks en dagpuzzel, en ook puzzels die je hebt getypt en bestanden die nog niet zijn opgeslagen. Je verlaat hier elk spel, en **elk spel dat je leidt, stopt**. Dit kun je niet ongedaan maken.",
  "forget.confirm": "Vergeet mij",
  "forget.cancel": "Annuleren",
  "forget.kept": "Oké, er is niets gewist.",
};
