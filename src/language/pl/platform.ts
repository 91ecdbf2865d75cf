import type { platform as english } from "../en/platform.ts";
import type { Translation } from "../message.ts";

export const platform: Translation<typeof english> = {
  "bot.apology": "Przepraszam, coś poszło nie tak po mojej stronie. Spróbuj ponownie.",
  "bot.restarting": "Uruchamiam się ponownie. Twoja gra jest bezpieczna: spróbuj za chwilę.",
  "bot.noSuchCommand": "Nie mam już tego polecenia. Zobacz `/wof help`.",
  "bot.notAdded":
    "To zadziała dopiero, gdy ktoś doda mnie do tego serwera. Zagrać możesz i tak, przez `/wof play`. Osoba z uprawnieniem „Zarządzanie serwerem” może mnie dodać przez ten link: {link}",
  "bot.storeDown":
    "Nie mam teraz dostępu do swoich danych, więc to nie zostało potwierdzone. Nic, co zapisano wcześniej, nie przepadło. Spróbuj za chwilę: jeśli jednak się udało, zobaczysz to.",
  "bot.recordDamaged":
    "Zapisane dane są uszkodzone i nie mogę ich odczytać. Zostały zachowane: powiadom właściciela bota. Jeśli to gra z tego kanału, moderator może ją usunąć przez `/wof stop`.",
  "bot.recordNewer":
    "Te dane zapisała nowsza wersja bota i nie mogę ich odczytać. Zostały zachowane: powiadom właściciela bota. Jeśli to gra z tego kanału, moderator może ją usunąć przez `/wof stop`.",
  "permission.ViewChannel": "**Wyświetlanie kanału**",
  "permission.Connect": "**Łączenie**",
  "permission.SendMessages": "**Wysyłanie wiadomości**",
  "permission.SendMessagesInThreads": "**Wysyłanie wiadomości w wątkach**",
  "permission.missing":
    "Aby prowadzić grę, potrzebuję na tym kanale uprawnień: {permissions}. Poproś o nie administratora albo zagraj na innym kanale.",
  "permission.privateThread":
    "Nie ma mnie w tym prywatnym wątku, więc nie mogę tu prowadzić gry. Oznacz **@{bot}** w wiadomości, aby mnie dodać, i spróbuj ponownie.",
  "permission.attach":
    "Aby wysłać plik, potrzebuję na tym kanale uprawnienia **Załączanie plików**. Nadaj je albo użyj innego kanału.",
};
