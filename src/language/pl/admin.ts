import type { admin as english } from "../en/admin.ts";
import type { Translation } from "../message.ts";

export const admin: Translation<typeof english> = {
  "about.admin": "Zarządzaj hasłami, kołami i ustawieniami serwera",
  "about.admin.load": "Wczytaj plik haseł, plik koła lub oba jako domyślne dla serwera",
  "about.admin.load.puzzles": "Hasła: tekst, CSV, JSON lub xlsx",
  "about.admin.load.wheel": "Pola: kwoty, BANKRUPT, LOSE_TURN i pola Jarmarku",
  "about.admin.load.name": "Nazwa (domyślnie: nazwa pliku)",
  "about.admin.load.replace": "Zastąp zestaw lub koło o tej samej nazwie",
  "about.admin.load.skip_bad": "Pomiń błędne wiersze, zamiast odrzucać plik",
  "about.admin.load.swap": "Zamień miejscami kategorię i hasło",
  "about.admin.load.encoding": "Kodowanie pliku, np. windows-1250",
  "about.admin.load.separator": "Co rozdziela pola: dowolny tekst lub tab",
  "about.admin.load.columns": "Pola po kolei, np. category,phrase lub -,phrase,category",
  "about.admin.load.header": "Czy wiersz 1 to nagłówek",
  "about.admin.load.language": "Język haseł, od którego zależy alfabet",
  "about.admin.load.hidden":
    "Zachowaj pliki dla osób z uprawnieniem Zarządzanie serwerem, nie jako domyślne",
  "about.admin.add": "Dodaj jedno hasło do zestawu",
  "about.admin.add.category": "Podpowiedź",
  "about.admin.add.phrase": "Odpowiedź",
  "about.admin.add.puzzles": "Do którego zestawu dodać (domyślnie: custom)",
  "about.admin.drop": "Usuń jedno hasło z zestawu",
  "about.admin.drop.puzzles": "Zestaw haseł (domyślnie: zestaw serwera)",
  "about.admin.reset": "Wyczyść ranking serwera lub jednej osoby",
  "about.admin.reset.member": "Czyj ranking (domyślnie: wszystkich)",
  "about.admin.list": "Pokaż zestawy i koła tego serwera",
  "about.admin.use": "Wybierz zestaw lub koło dla nowych gier",
  "about.admin.use.puzzles": "Którego zestawu używać",
  "about.admin.use.wheel": "Którego koła używać",
  "about.admin.export": "Pobierz zestaw lub koło jako plik",
  "about.admin.export.puzzles": "Który zestaw wyeksportować",
  "about.admin.export.wheel": "Które koło wyeksportować",
  "about.admin.remove": "Usuń zestaw lub koło z serwera",
  "about.admin.remove.puzzles": "Który zestaw usunąć",
  "about.admin.remove.wheel": "Które koło usunąć",
  "about.admin.settings": "Pokaż lub zmień ustawienia serwera",
  "about.admin.settings.turn_seconds": "Sekundy na ruch: od 10 do 86400 albo 0, by grać bez zegara",
  "about.admin.settings.timezone": "Strefa czasowa dla hasła dnia",
  "about.admin.settings.style": "Pokazuj tablicę jako tekst lub obrazek",
  "about.admin.settings.theme": "Kolory obrazka",
  "about.admin.settings.animate": "Pokazuj każdy obrót koła jako krótką animację obok tablicy",
  "about.admin.settings.language": "Język publicznych wiadomości i wbudowanych haseł",
  "style.text": "tekst",
  "style.picture": "obrazek",
  "theme.night": "noc",
  "theme.day": "dzień",
  "admin.attachFile": "Załącz plik w opcji `puzzles`, `wheel` albo w obu.",
  "admin.nameToUse":
    "Podaj, czego używać: `puzzles` lub `wheel`. Pełną listę pokaże `/wof-admin list`.",
  "admin.nameToRemove":
    "Podaj, co usunąć: `puzzles` lub `wheel`. Pełną listę pokaże `/wof-admin list`.",
  "admin.managersOnly": "To wymaga uprawnienia **Zarządzanie serwerem**. Nic nie zmieniono.",
  "library.loaded": "Wczytano!",
  "library.loadedHidden.puzzles":
    "Zestaw **{name}** jest ukryty: tylko osoby z uprawnieniem **Zarządzanie serwerem** widzą go i mogą zacząć z nim grę.",
  "library.loadedHidden.wheel":
    "Koło **{name}** jest ukryte: tylko osoby z uprawnieniem **Zarządzanie serwerem** widzą je i mogą zacząć z nim grę.",
  "library.done": "Gotowe.",
  "library.removed": "Usunięto. Rozpoczęte gry toczą się dalej.",
  "library.defaultPack": "Nowe gry używają zestawu **{name}**.",
  "library.defaultWheel":
    "W Klasyce kręci się koło **{name}**. Aby użyć go w innym trybie, podaj je w `/wof start`.",
  "library.ownWheels": "Każdy tryb ma własne koło.",
  "library.added":
    "Dodano **{phrase}** z podpowiedzią **{category}**. Zestaw **{name}** ma {count, plural, one {# hasło} few {# hasła} many {# haseł} other {# hasła}}.",
  "library.howToPlay": "Aby z nim zagrać, podaj go jako `puzzles` w `/wof start`.",
  "library.dropped":
    "Usunięto **{phrase}**. Zestaw **{name}** ma jeszcze {count, plural, one {# hasło} few {# hasła} many {# haseł} other {# hasła}}. Rozpoczęte gry toczą się dalej.",
  "library.blocked":
    "To hasło jest zablokowane na serwerze, począwszy od następnego hasła dnia. Aby je przywrócić, dodaj je do tego zestawu przez `/wof-admin add`.",
  "library.packs": "ZESTAWY HASEŁ",
  "library.wheels": "KOŁA",
  "library.puzzleCount":
    "{count, plural, one {# hasło} few {# hasła} many {# haseł} other {# hasła}}",
  "library.wedgeCount": "{count, plural, one {# pole} few {# pola} many {# pól} other {# pola}}",
  "library.blockedCount": "zablokowane: {count, number}",
  "library.tagBundled": "wbudowane",
  "library.tagHidden": "ukryty",
  "library.tagDefault": "domyślnie",
  "library.usage":
    "Własne zestawy i koła serwera: {count, number} z {most, number}. Zajęto {used} z {megabytes, number} MB.",
  "library.unknown":
    "{kind, select, wheel {Na tym serwerze nie ma koła **{name}**.} other {Na tym serwerze nie ma zestawu **{name}**.}} Zacznij pisać i wybierz jedną z propozycji.",
  "library.gone":
    "{kind, select, wheel {Koło tamtej gry zostało już usunięte lub zastąpione.} other {Zestaw tamtej gry został już usunięty lub zastąpiony.}} Zacznij od nowa przez `/wof start`.",
  "library.bundledName":
    "{kind, select, wheel {Koło **{name}** jest wbudowane, więc nie można go zastąpić.} other {Zestaw **{name}** jest wbudowany, więc nie można go zastąpić.}} Aby wczytać własny plik, podaj inną nazwę w `name`.",
  "library.bundledRemoval":
    "{kind, select, wheel {Koło **{name}** jest wbudowane, więc nie można go usunąć. Wybierz inne domyślne} other {Zestaw **{name}** jest wbudowany, więc nie można go usunąć. Wybierz inny domyślny}} przez `/wof-admin use`.",
  "library.nameInUse":
    "{kind, select, wheel {Koło **{name}** już istnieje, więc nic nie zmieniono.} other {Zestaw **{name}** już istnieje, więc nic nie zmieniono.}} Włącz `replace`, aby nadpisać, albo podaj inną nazwę w `name`.",
  "library.tooManyItems":
    "Limit zestawów i kół na serwerze to {most, number}. Nic nie zmieniono. Zwolnij miejsce przez `/wof-admin remove`.",
  "library.tooManyBytes":
    "Serwer może przechowywać {megabytes, number} MB zestawów i kół. Nic nie zmieniono. Zwolnij miejsce przez `/wof-admin remove`.",
  "library.tooManyBytesHeld":
    "Serwer może przechowywać {megabytes, number} MB zestawów i kół. Zastąpiony lub usunięty zestaw liczy się do końca ostatniej gry z nim. Nic nie zmieniono. Zwolnij miejsce przez `/wof-admin remove`.",
  "library.hiddenDefault.puzzles":
    "Zestaw **{name}** jest ukryty, więc nie może być domyślny. Podaj go w `/wof start` albo wczytaj ponownie z `replace` i `hidden:False`.",
  "library.hiddenDefault.wheel":
    "Koło **{name}** jest ukryte, więc nie może być domyślne. Podaj je w `/wof start` albo wczytaj ponownie z `replace` i `hidden:False`.",
  "library.bundledAddition":
    "Zestaw **{name}** jest wbudowany, więc można w nim tylko przywracać usunięte z niego hasła. Pomiń `puzzles`, aby dodać swoje do `custom`.",
  "library.repeat": "W zestawie **{name}** jest już hasło **{phrase}**.",
  "library.packFull": "Zestaw **{name}** osiągnął limit haseł: {most, number}. Dodaj do innego.",
  "library.noSuchPhrase":
    "W zestawie **{name}** nie ma hasła **{phrase}**. Najpierw podaj `puzzles`, a potem wybierz jedną z propozycji.",
  "library.lastPuzzle":
    "To ostatnie hasło w zestawie **{name}**, a zestaw nie może być pusty. Nic nie zmieniono.",
  "settings.saved": "Zapisano.",
  "settings.clockNote": "W trwających grach zegar zmieni się od następnego ruchu.",
  "settings.zoneNote": "Strefa czasowa obowiązuje od następnego hasła dnia.",
  "settings.languageNote": "Hasło dnia przejdzie na ten język od następnego dnia.",
  "settings.noClock": "bez zegara",
  "settings.autoLanguage": "jak język serwera na Discordzie",
  "settings.badTurnSeconds":
    "`turn_seconds` musi wynosić od {shortest} do {longest} albo 0, by grać bez zegara. Nic nie zmieniono.",
  "settings.unknownZone":
    "Nie znam strefy czasowej **{name}**. Wybierz jedną z propozycji, np. `Europe/Paris`.",
  "preview.question": "**Czy to wygląda dobrze?** Niczego nie zapiszę bez twojej zgody.",
  "preview.chooseAnother":
    "**W ten sposób nie da się odczytać pliku.** Wybierz poniżej coś innego. Nic nie zostało jeszcze zapisane.",
  "preview.unknownWedge": "Nie znam pola **{text}**. Wskaż poniżej, co to jest, albo je pomiń.",
  "preview.changed": "Od tamtego podglądu coś się zmieniło, więc sprawdź go jeszcze raz.",
  "preview.replaces": "Zapisanie zastąpi **{name}**.",
  "preview.nothingToReplace":
    "Nie ma niczego o nazwie **{name}** do zastąpienia, więc zapisanie doda nową pozycję.",
  "preview.hidden": "Pozycja **{name}** będzie ukryta.",
  "preview.save": "Zapisz",
  "preview.saveOnly": "Zapisz, nie jako domyślne",
  "preview.cancel": "Anuluj",
  "preview.cancelled": "Anulowano. Nic nie zapisano.",
  "preview.expired":
    "Ten podgląd wygasł albo został już użyty. `/wof-admin list` pokazuje, co zapisano, a `/wof-admin load` pozwala zacząć od nowa.",
  "preview.notYours": "Z podglądu może korzystać tylko osoba, która przesłała plik.",
  "select.reading.puzzles": "Odczytaj hasła inaczej…",
  "select.reading.wheel": "Odczytaj koło inaczej…",
  "select.language": "Zmień język haseł…",
  "select.wedge": "Co oznacza „{text}”?",
  "select.leaveOut": "Pomiń",
  "select.wedgesAgain": "Zapytaj ponownie o nieznane pola",

  "download.status": "Pobieranie się nie udało (HTTP {status}). Załącz plik ponownie.",
  "download.elsewhere": "Adres pliku nie prowadzi do serwerów plików Discorda. Załącz go ponownie.",
  "download.failed": "Pobieranie się nie udało. Spróbuj za chwilę.",
  "download.timedOut": "Pobieranie trwało za długo. Spróbuj za chwilę.",
  "download.tooLarge": "Plik przekracza limit {limit, number} MB. Podziel go na mniejsze.",
  "files.busy":
    "Ten serwer osiągnął limit takich zadań w toku: {limit, number}. Spróbuj, gdy się skończą.",
  "files.restarting":
    "Uruchamiam się ponownie, więc to nie zostało zrobione. Wyślij jeszcze raz za chwilę.",
  "files.unchanged": "Nic nie zmieniono. Popraw to i spróbuj ponownie.",
  "files.exported": "Oto {kind, select, wheel {koło} other {zestaw}} **{name}**.",
  "files.exportedPart": "Oto zestaw **{name}**, część {part, number} z {parts, number}.",
};
