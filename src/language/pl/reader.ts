import type { reader as english } from "../en/reader.ts";
import type { Translation } from "../message.ts";

export const reader: Translation<typeof english> = {
  "report.puzzles":
    "{name}: {count, plural, one {# hasło} few {# hasła} many {# haseł} other {# hasła}}",
  "report.wheel": "{name}: {count, plural, one {# pole} few {# pola} many {# pól} other {# pola}}",
  "report.layout": "Układ: {layout}",
  "report.language": "Język: {language}",
  "report.note": "Uwaga: {note}",
  "report.categories":
    "{count, plural, one {# kategoria} few {# kategorie} many {# kategorii} other {# kategorii}}: {names}",
  "report.sample": "Kilka haseł z pliku (podpowiedź / hasło):",
  "report.wedges": "Pola: {wedges}",
  "report.skipped":
    "Pominięto {count, plural, one {# błędny wiersz} few {# błędne wiersze} many {# błędnych wierszy} other {# błędnego wiersza}}:",
  "report.refused": "Nie wczytano {name}:",
  "report.badRows":
    "Nie wczytano {name}. Plik ma {count, plural, one {# błędny wiersz} few {# błędne wiersze} many {# błędnych wierszy} other {# błędnego wiersza}}:",
  "report.firstTen": "(poniżej pierwsze 10)",
  "report.line": "wiersz {line}: {problem}",
  "report.sheet": "Arkusz „{sheet}”: {problem}",
  "report.skippable": "Popraw plik albo użyj {option}, aby wczytać resztę.",
  "report.unsure": "Ten odczyt to przypuszczenie, więc sprawdź, czy się zgadza.",
  "report.others": "Inne sposoby odczytu:",
  "report.nameWedge": "Aby określić, czym jest nieznane pole, użyj opcji takiej jak {option}.",
  "layout.base": "wiersze kategoria:hasło",
  "layout.reversed": "wiersze hasło:kategoria",
  "layout.list": "jedno hasło w wierszu",
  "layout.headings": "nagłówki kategorii z hasłami pod spodem",
  "layout.sets":
    "wierszy na hasło: {size}, podpowiedź w wierszu {category}, hasło w wierszu {phrase}",
  "layout.fields": "{format}, każde pole to hasło",
  "layout.byCategory": "{format}, kolumna dla każdej kategorii",
  "layout.byRow": "{format}, wiersz na każdą kategorię",
  "layout.columns":
    "{format}{header, select, yes { z nagłówkiem} no { bez nagłówka} other {}}, podpowiedzi – {category}, hasła – {phrase}",
  "layout.oneColumn":
    "{format}{header, select, yes { z nagłówkiem} no { bez nagłówka} other {}}, hasła – {phrase}",
  "layout.column": "kolumna {number}",
  "layout.json": "listy haseł w JSON",
  "layout.sheets": "xlsx, arkusze {names}",
  "layout.wedgeLines": "jedno pole koła w wierszu",
  "layout.wedgeList": "lista pól koła",
  "layout.wedgeCounts": "pola, każde z liczbą powtórzeń",
  "layout.wedgeRecords": "pola koła z nazwanymi właściwościami",
  "layout.counted": "{layout}, z podaną liczbą",
  "layout.headed": "{layout}, bez nagłówka",
  "layout.swapped": "{layout}, potem zamienione miejscami",
  "layout.rest": "{layout}, nadmiarowe separatory zostają w tekście",
  "layout.lineBreak": "{layout}, „{mark}” jako spacja",
  "layout.encoding": "{layout}, odczyt jako {encoding}",
  "layout.skipping": "{layout}, pominięte błędne wiersze: {count, number}",
  "read.leftOut": "Nie odczytano: {names}.",
  "read.repeats":
    "Usunięto {count, plural, one {# powtórzone hasło} few {# powtórzone hasła} many {# powtórzonych haseł} other {# powtórzonego hasła}}: {names}.",
  "read.packHint": "Gdy brak kategorii, podpowiedzią jest nazwa zestawu: „{text}”.",
  "read.plainHint": "Hasło",
  "read.guessedEncoding":
    "Przypuszczalne kodowanie to {encoding}. Jeśli litery wyglądają źle, podaj inne, np. {option}.",
  "read.tooLarge":
    "Plik ma {size, number} MB, a limit to {limit, number} MB. Podziel go na mniejsze.",
  "read.unknownLanguage": "„{text}” to nieznany język. Użyj jednego z tych: {known}.",
  "read.empty": "Plik jest pusty: nie ma w nim haseł ani pól koła. Dodaj choć jedno.",
  "read.binary":
    "Plik zawiera dane binarne albo tekst w innym kodowaniu. Zapisz go jako tekst UTF-8 lub .xlsx.",
  "read.format":
    "Plików {format} nie można wczytać. Zapisz listę jako zwykły tekst, CSV, JSON lub .xlsx.",
  "read.image":
    "To obraz {format}, którego nie można wczytać. Przepisz jego treść do pliku tekstowego.",
  "read.archive": "To archiwum zip lub podobne. Rozpakuj je i wczytaj plik ze środka.",
  "read.oldOffice":
    "To stary plik Excela (.xls) lub Worda (.doc) albo plik zaszyfrowany. Zapisz go jako .xlsx lub CSV, bez ochrony hasłem.",
  "read.damaged":
    "Ten skoroszyt (lub archiwum zip) jest uszkodzony albo niepełny. Otwórz go i zapisz ponownie jako .xlsx lub CSV.",
  "read.code":
    "To wygląda na kod programu. Skopiuj samą listę do pliku tekstowego. Jeśli każdy wiersz to hasło, użyj {option}.",
  "read.wheel": "To wygląda na koło, a nie na hasła. Podaj ten plik przez {option}.",
  "read.unknownEncoding":
    "„{text}” to nieznane kodowanie. Użyj nazwy takiej jak utf-8, utf-16le lub windows-1250.",
  "read.manyPuzzles":
    "Liczba haseł w pliku przekracza limit zestawu: {limit, number}. Podziel plik.",
  "read.manyRows": "Liczba wierszy w pliku przekracza limit: {limit, number}. Podziel plik.",
  "read.longLine":
    "Ten wiersz jest za długi: limit znaków to {limit, number}. Umieść jeden wpis w każdym wierszu.",
  "read.unpacked":
    "Skoroszyt jest za duży: po rozpakowaniu przekracza limit {limit, number} MB. Zapisz arkusz jako CSV.",
  "read.manyCells":
    "Liczba komórek w skoroszycie przekracza {limit, number}. Usuń zbędne komórki daleko od tabeli albo zapisz arkusz jako CSV.",
  "read.jsonSize":
    "JSON jest za głęboki lub za duży: limit poziomów to {depth, number}, a limit wartości {values, number}. Użyj płaskiej, krótszej listy.",
  "read.jsonSyntax":
    "Błąd w JSON przy „{text}”. Sprawdź przecinki, nawiasy, ukośniki wsteczne i proste cudzysłowy.",
  "read.jsonEnds":
    "Błąd w JSON: kończy się przed zamknięciem nawiasów. Sprawdź, czy plik jest cały.",
  "read.jsonShape":
    'Z tego pliku JSON nie wynika, które teksty to hasła, a które podpowiedzi. Użyj listy obiektów, z jednym tekstem dla "category" i jednym dla "phrase".',
  "read.wrongCount":
    "Wiersz z liczbą podaje {stated, number}, ale plik ma po nim {count, plural, one {# wiersz} few {# wiersze} many {# wierszy} other {# wiersza}} haseł. Popraw liczbę albo ją usuń.",
  "read.badColumns":
    "„{text}” nie opisuje kolumn. Podaj phrase raz, category najwyżej raz, a - dla każdej pomijanej, np. {option}.",
  "read.emptyColumn":
    "Dla haseł wskazano kolumnę {number}, ale jest pusta. Sprawdź kolumny i separator.",
  "read.absentSeparator":
    "{option} wskazuje separator, którego nie ma w żadnym wierszu. Popraw go albo pomiń.",
  "read.noPhrase": "Brakuje hasła. Dodaj je.",
  "read.noCategory": "Brakuje kategorii dla „{text}”. Dodaj ją.",
  "read.noColon":
    "W „{text}” nie ma dwukropka, więc brakuje kategorii lub hasła. Napisz kategoria:hasło.",
  "read.longPhrase":
    "Hasło „{text}” jest za długie: liczba znaków to {length, number}, a limit {limit, number}. Skróć je.",
  "read.longCategory":
    "Kategoria „{text}” jest za długa: liczba znaków to {length, number}, a limit {limit, number}. Skróć ją.",
  "read.garbled":
    "Tekst „{text}” jest zniekształcony przez złe kodowanie. Wpisz go od nowa albo zapisz plik w UTF-8.",
  "read.formulaError": "{text} to błąd formuły arkusza. Wpisz tekst od nowa.",
  "read.noLetter": "Hasło „{text}” nie ma żadnej litery do podania. Zapisz je słownie.",
  "read.otherAlphabet":
    "„{text}” zapisano literami, których nie obejmuje alfabet {language}. Przepisz tekst albo wybierz inny język.",
  "read.script":
    "„{text}” zapisano {script, select, Han {pismem chińskim} Kana {pismem japońskim} Hangul {pismem koreańskim} Arabic {pismem arabskim} Hebrew {pismem hebrajskim} Thai {pismem tajskim} Devanagari {pismem dewanagari} other {innym pismem}}, dla którego gra nie ma alfabetu. Użyj liter łacińskich, greckich lub cyrylicy.",
  "read.typedCount":
    "Wpisz od 1 do {limit, number} haseł, po jednym w wierszu. Podpowiedź dodaj na początku, z dwukropkiem, np. Zwierzę: Niedźwiedź polarny.",
  "read.typedRepeat": "„{text}” powtarza wcześniejsze hasło. Usuń powtórzenie.",
  "read.openQuote": "Cudzysłów otwiera pole i nie jest zamknięty. Zamknij go albo usuń.",
  "read.extraField":
    "Ten wiersz ma {fields, plural, one {# pole} few {# pola} many {# pól} other {# pola}}, a powinien mieć {width, number}. Usuń zbędny separator albo ujmij tekst, który go zawiera, w prosty cudzysłów.",
  "read.spill":
    "„{text}” może być końcem hasła albo osobnym polem. Ujmij hasło w prosty cudzysłów.",
  "read.loneCategory":
    "„{text}” ma kategorię (przed dwukropkiem, tabulatorem lub |), inaczej niż większość wierszy. Dodaj kategorię w każdym wierszu, a jeśli to w całości hasło, użyj {option}.",
  "read.oddEntry": "Ten wpis jest innego rodzaju niż reszta. Dopasuj go do pozostałych.",
  "read.keyTwice": "W tym wpisie klucz występuje dwa razy. Usuń jeden.",
  "wheel.puzzles": "To wygląda na hasła, a nie na koło. Podaj ten plik jako hasła, bez {option}.",
  "wheel.jsonShape":
    'Ten JSON nie jest jedną pełną listą pól koła. Użyj jednej listy kwot i nazw albo obiektów z kluczem "value".',
  "wheel.many": "Liczba pól koła przekracza limit: {limit, number}. Usuń część z nich.",
  "wheel.manyAmounts":
    "Liczba różnych kwot na kole to {count, number}, a limit {limit, number}. Zmniejsz tę liczbę.",
  "wheel.countOrWedge":
    "Zapis {value} jest niejednoznaczny: to może być liczba pól, bo plik ma dalej {count, plural, one {# wpis} few {# wpisy} many {# wpisów} other {# wpisu}}, albo pole ${value}. Usuń liczbę albo zapisz pole jako ${value}.",
  "wheel.missing": "Brakuje pola. Dodaj jego kwotę albo usuń wpis.",
  "wheel.unknown": "„{text}” to nieznane pole. Użyj kwoty, np. 500, albo jednego z tych: {known}.",
  "wheel.badAnswer": "„{text}” nie określa, czym jest pole. Zapisz to jak w {option}.",
  "wheel.badAmount": "„{text}” nie jest dodatnią całkowitą kwotą do {limit, number} $. Popraw to.",
  "wheel.badCount": "Liczba „{text}” nie jest całkowita. Popraw ją.",
  "wheel.notOne": "„{text}” podaje dwie kwoty dla jednego pola. Zostaw tylko jedną.",
  "layout.split": "tekst dzielony znakiem „{mark}”",
  "read.tooHeavy":
    "Plik ma za dużo komórek. Usuń niepotrzebne kolumny albo podziel go na mniejsze pliki.",
};
