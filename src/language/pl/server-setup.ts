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
};
