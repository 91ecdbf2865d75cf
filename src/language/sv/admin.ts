import type { admin as english } from "../en/admin.ts";
import type { Translation } from "../message.ts";

export const admin: Translation<typeof english> = {
  "about.admin": "Hantera serverns gåtor, hjul och inställningar",
  "about.admin.load": "Läs in en gåtfil, en hjulfil eller båda som serverns standard",
  "about.admin.load.puzzles": "Gåtor som text, CSV, JSON eller xlsx",
  "about.admin.load.wheel": "Sektorer: belopp, BANKRUPT, LOSE_TURN och de från Tivoli",
  "about.admin.load.name": "Vad det ska heta (standard: filens namn)",
  "about.admin.load.replace": "Skriv över ett paket eller hjul med samma namn",
  "about.admin.load.skip_bad": "Hoppa över felaktiga rader i stället för att avvisa filen",
  "about.admin.load.swap": "Byt plats på kategori och fras",
  "about.admin.load.encoding": "Filens teckenkodning, till exempel windows-1250",
  "about.admin.load.separator": "Det som står mellan fälten: valfri text, eller tab",
  "about.admin.load.columns":
    "Fälten i ordning, till exempel category,phrase eller -,phrase,category",
  "about.admin.load.header": "Om rad 1 är en rubrikrad",
  "about.admin.load.language": "Gåtornas språk, som avgör deras alfabet",
  "about.admin.load.hidden": "Håll filerna för medlemmar med Hantera server, och inte som standard",
  "about.admin.add": "Lägg till en gåta i ett paket",
  "about.admin.add.category": "Ledtråden",
  "about.admin.add.phrase": "Svaret",
  "about.admin.add.puzzles": "Paketet att lägga den i (standard: custom)",
  "about.admin.drop": "Ta ut en gåta ur ett paket",
  "about.admin.drop.puzzles": "Gåtpaketet (standard: serverns)",
  "about.admin.reset": "Nollställ serverns eller en medlems resultat",
  "about.admin.reset.member": "Vems resultat (standard: allas)",
  "about.admin.list": "Lista serverns paket och hjul",
  "about.admin.use": "Välj paket eller hjul för nya spel",
  "about.admin.use.puzzles": "Paketet som ska användas",
  "about.admin.use.wheel": "Hjulet som ska användas",
  "about.admin.export": "Hämta ett paket eller hjul som fil",
  "about.admin.export.puzzles": "Paketet som ska exporteras",
  "about.admin.export.wheel": "Hjulet som ska exporteras",
  "about.admin.remove": "Ta bort ett paket eller hjul från servern",
  "about.admin.remove.puzzles": "Paketet som ska tas bort",
  "about.admin.remove.wheel": "Hjulet som ska tas bort",
  "about.admin.settings": "Visa eller ändra serverns inställningar",
  "about.admin.settings.turn_seconds": "Tid per drag: 10 till 86400, eller 0 för ingen tidsgräns",
  "about.admin.settings.timezone": "Tidszon för dagens gåta",
  "about.admin.settings.style": "Visa tavlan som text eller som bild",
  "about.admin.settings.theme": "Bildens färger",
  "about.admin.settings.animate": "Visa varje snurr som en kort animation bredvid tavlan",
  "about.admin.settings.language":
    "Språket för offentliga meddelanden och för de medföljande gåtorna",
  "style.text": "text",
  "style.picture": "bild",
  "theme.night": "natt",
  "theme.day": "dag",
  "admin.attachFile": "Bifoga en fil som `puzzles`, `wheel` eller båda.",
  "admin.nameToUse":
    "Ange med `puzzles` eller `wheel` vad som ska användas. `/wof-admin list` visar alla.",
  "admin.nameToRemove":
    "Ange med `puzzles` eller `wheel` vad som ska tas bort. `/wof-admin list` visar alla.",
  "admin.managersOnly": "Det kräver behörigheten **Hantera server**. Inget har ändrats.",
  "library.loaded": "Inläst!",
  "library.loadedHidden.puzzles":
    "Paketet **{name}** är dolt: bara medlemmar med behörigheten **Hantera server** kan se det eller starta ett spel med det.",
  "library.loadedHidden.wheel":
    "Hjulet **{name}** är dolt: bara medlemmar med behörigheten **Hantera server** kan se det eller starta ett spel med det.",
  "library.done": "Klart.",
  "library.removed": "Borttaget. Pågående spel fortsätter.",
  "library.defaultPack": "Nya spel använder paketet **{name}**.",
  "library.defaultWheel":
    "I Klassiskt snurrar hjulet **{name}**. Vill du ha det i ett annat läge anger du det i `/wof start`.",
  "library.ownWheels": "Varje läge använder sitt eget hjul.",
  "library.added":
    "**{phrase}** har lagts till, med ledtråden **{category}**. Paketet **{name}** har {count, plural, one {# gåta} other {# gåtor}}.",
  "library.howToPlay": "Ange det som `puzzles` i `/wof start` för att spela det.",
  "library.dropped":
    "**{phrase}** har tagits ut. Paketet **{name}** har {count, plural, one {# gåta} other {# gåtor}} kvar. Pågående spel fortsätter.",
  "library.blocked":
    "Den är spärrad på servern från och med nästa dags gåta. Med `/wof-admin add` lägger du tillbaka den i paketet.",
  "library.packs": "GÅTPAKET",
  "library.wheels": "HJUL",
  "library.puzzleCount": "{count, plural, one {# gåta} other {# gåtor}}",
  "library.wedgeCount": "{count, plural, one {# sektor} other {# sektorer}}",
  "library.blockedCount": "{count, plural, one {# spärrad} other {# spärrade}}",
  "library.tagBundled": "medföljer",
  "library.tagHidden": "dolt",
  "library.tagDefault": "standard",
  "library.usage":
    "Servern har {count, number} av {most, number} egna paket och hjul, och använder {used} av {megabytes, number} MB.",
  "library.unknown":
    "Servern har inget {kind, select, wheel {hjul} other {paket}} som heter **{name}**. Välj ett av förslagen medan du skriver.",
  "library.gone":
    "Det spelets {kind, select, wheel {hjul} other {paket}} har tagits bort eller ersatts. Börja om med `/wof start`.",
  "library.bundledName":
    "{kind, select, wheel {Hjulet} other {Paketet}} **{name}** följer med botten och kan inte ersättas. Ge ditt eget ett annat namn med `name`.",
  "library.bundledRemoval":
    "{kind, select, wheel {Hjulet} other {Paketet}} **{name}** följer med botten och kan inte tas bort. Välj en annan standard med `/wof-admin use`.",
  "library.nameInUse":
    "Det finns redan ett {kind, select, wheel {hjul} other {paket}} som heter **{name}**, så inget har ändrats. Skriv över det med `replace` eller välj ett annat namn med `name`.",
  "library.tooManyItems":
    "En server kan spara {most, number} paket och hjul. Inget har ändrats. Gör plats med `/wof-admin remove`.",
  "library.tooManyBytes":
    "En server kan spara {megabytes, number} MB paket och hjul. Inget har ändrats. Gör plats med `/wof-admin remove`.",
  "library.tooManyBytesHeld":
    "En server kan spara {megabytes, number} MB paket och hjul. Ett ersatt eller borttaget paket räknas tills det sista spelet med det är slut. Inget har ändrats. Gör plats med `/wof-admin remove`.",
  "library.hiddenDefault.puzzles":
    "Paketet **{name}** är dolt och kan därför inte vara standard. Ange det i `/wof start`, eller läs in det igen med `replace` och `hidden:False`.",
  "library.hiddenDefault.wheel":
    "Hjulet **{name}** är dolt och kan därför inte vara standard. Ange det i `/wof start`, eller läs in det igen med `replace` och `hidden:False`.",
  "library.bundledAddition":
    "Paketet **{name}** följer med botten och tar bara tillbaka sina egna uttagna gåtor. Utelämna `puzzles` för att lägga din i `custom`.",
  "library.repeat": "Paketet **{name}** innehåller redan **{phrase}**.",
  "library.packFull":
    "Paketet **{name}** har nått gränsen på {most, number} gåtor. Välj ett annat.",
  "library.noSuchPhrase":
    "Paketet **{name}** innehåller inte **{phrase}**. Välj först `puzzles` och sedan ett av förslagen.",
  "library.lastPuzzle":
    "Det är den sista gåtan i paketet **{name}**, och ett paket får inte vara tomt. Inget har ändrats.",
  "settings.saved": "Sparat.",
  "settings.clockNote": "I pågående spel gäller tidsgränsen från nästa drag.",
  "settings.zoneNote": "Tidszonen gäller från nästa dags gåta.",
  "settings.languageNote": "För dagens gåta gäller språket från nästa dag.",
  "settings.noClock": "ingen tidsgräns",
  "settings.autoLanguage": "samma som serverns språk i Discord",
  "settings.badTurnSeconds":
    "`turn_seconds` måste vara mellan {shortest} och {longest}, eller 0 för ingen tidsgräns. Inget har ändrats.",
  "settings.unknownZone":
    "Jag känner inte till tidszonen **{name}**. Välj ett av förslagen, till exempel `Europe/Paris`.",
  "preview.question": "**Ser det rätt ut?** Inget sparas förrän du säger till.",
  "preview.chooseAnother":
    "**Filen går inte att läsa så.** Välj något annat nedan. Inget har sparats än.",
  "preview.unknownWedge":
    "Jag känner inte till sektorn **{text}**. Säg nedan vad den är, eller hoppa över den.",
  "preview.changed": "Något har ändrats sedan den förhandsvisningen, så titta en gång till.",
  "preview.replaces": "Om du sparar ersätts **{name}**.",
  "preview.nothingToReplace":
    "Det finns inget som heter **{name}** att ersätta, så om du sparar läggs det till som nytt.",
  "preview.hidden": "**{name}** blir dolt.",
  "preview.save": "Spara",
  "preview.saveOnly": "Spara, inte som standard",
  "preview.cancel": "Avbryt",
  "preview.cancelled": "Avbrutet. Inget har sparats.",
  "preview.expired":
    "Den här förhandsvisningen har gått ut eller redan använts. `/wof-admin list` visar vad som är sparat, och med `/wof-admin load` börjar du om.",
  "preview.notYours": "Bara den som laddade upp filen kan använda förhandsvisningen.",
  "select.reading.puzzles": "Läs gåtorna på ett annat sätt…",
  "select.reading.wheel": "Läs hjulet på ett annat sätt…",
  "select.language": "Byt gåtornas språk…",
  "select.wedge": "Vad är ”{text}”?",
  "select.leaveOut": "Hoppa över den",
  "select.wedgesAgain": "Fråga om de okända sektorerna igen",

  "download.status": "Nedladdningen misslyckades (HTTP {status}). Bifoga filen igen.",
  "download.elsewhere": "Adressen leder inte till Discords egna filservrar. Bifoga filen igen.",
  "download.failed": "Nedladdningen misslyckades. Försök igen om en stund.",
  "download.timedOut": "Nedladdningen tog för lång tid. Försök igen om en stund.",
  "download.tooLarge":
    "Filen är större än gränsen på {limit, number} MB. Dela upp den i mindre filer.",
  "files.busy":
    "Servern har redan {limit, number} sådana på gång, vilket är gränsen. Försök igen när de är klara.",
  "files.restarting": "Jag startar om, så det blev inte gjort. Skicka det igen om en stund.",
  "files.unchanged": "Inget har ändrats. Försök igen när det är åtgärdat.",
  "files.exported": "Här är {kind, select, wheel {hjulet} other {paketet}} **{name}**.",
  "files.exportedPart": "Här är paketet **{name}**, del {part, number} av {parts, number}.",
};
