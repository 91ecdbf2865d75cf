import type { serverSetup as english } from "../en/server-setup.ts";
import type { Translation } from "../message.ts";

export const serverSetup: Translation<typeof english> = {
  "about.admin.settings.pings": "Powiadamiaj w każdej turze albo tylko, gdy ktoś zwleka",
  "select.pings.turn": "w każdej turze",
  "select.pings.slow": "po 20 sekundach",
  "about.admin.settings.daily_puzzles": "Zestaw dla hasła dnia albo auto dla wbudowanego",
  "about.admin.settings.champion_role": "Rola dla mistrza tygodnia (@everyone: żadna)",
  "about.admin.settings.host_role":
    "Rola, która prowadzi gry i ocenia propozycje (@everyone: żadna)",
  "settings.none": "brak",
  "settings.dailyPackNote": "Zestaw obowiązuje od następnego hasła dnia.",
  "settings.roleNote": "Aby usunąć rolę, wybierz `@everyone`.",
  "championRole.gone": "Rola mistrza została usunięta. Wybierz inną, np. nową rolę Mistrz.",
  "championRole.managed":
    "Tą rolą zarządza Discord, więc nie mogę jej nadawać. Wybierz inną, np. nową rolę Mistrz.",
  "championRole.moderates":
    "Ta rola ma uprawnienia moderatora, więc nie może być nagrodą. Wybierz rolę bez nich, np. nową rolę Mistrz.",
  "championRole.aboveYou":
    "Możesz wybrać tylko rolę niższą od swojej najwyższej, np. nową rolę Mistrz.",
  "championRole.aboveBot":
    "Mogę nadawać tylko role niższe od mojej. W **Ustawienia serwera > Role** przeciągnij moją nad rolę mistrza.",
  "championRole.needsPermission":
    "Aby nadawać rolę mistrza, potrzebuję uprawnienia **Zarządzanie rolami**. Ten link je przyzna: {link}",
  "about.admin.setup": "Ustaw codzienny post, wieczór gier i resztę",
  "button.setUp": "Skonfiguruj",
  "setup.welcome":
    "## 🎡 Dzięki za zaproszenie!\nKręć kołem, podawaj litery i odgadnij hasło, w pojedynkę lub ze znajomymi. Naciśnij zielony przycisk albo wpisz `/wof play`.\nDla adminów: **Skonfiguruj** dodaje hasło dnia, cotygodniowy wieczór gier i rolę dla mistrza. Bez waszej prośby nic więcej nie napiszę.",
  "setup.heading": "## Konfiguracja serwera\nKażdy wybór zapisuje się od razu.",
  "setup.footer":
    "Komendy ograniczysz do wybranych kanałów w Ustawienia serwera > Integracje. Wzmianki i inne godziny ustawisz przez `/wof-admin schedule add`.",
  "setup.language": "Język",
  "setup.look": "Plansza",
  "setup.zone": "Strefa czasowa",
  "setup.channel": "Kanał gier",
  "setup.role": "Rola mistrza",
  "setup.noRole": "Bez roli mistrza",
  "setup.off": "Wyłączone",
  "setup.back": "Wróć do konfiguracji",
  "setup.otherZone": "Wpisz inną",
  "modal.zone.label": "Strefa lub jej miasto (po angielsku)",
  "setup.zonePrompt":
    "W jakiej strefie czasowej jest twój serwer? O jej północy zmienia się hasło dnia i według niej działają harmonogramy.",
  "setup.dailyPrompt":
    "Mogę codziennie publikować nowe hasło na {channel}, z wczorajszą odpowiedzią i zwycięzcami. O której?",
  "setup.gamePrompt":
    "Raz w tygodniu mogę poprowadzić grę dla wszystkich na {channel} i zapowiedzieć ją godzinę wcześniej. Wybierz dzień i godzinę.",
  "select.setup.time": "Wybierz godzinę",
  "select.setup.day": "Wybierz dzień",
};
