import type { screen as english } from "../en/screen.ts";
import type { Translation } from "../message.ts";

export const screen: Translation<typeof english> = {
  "about.wof.screen": "Odbierz link, by oglądać gry z tego kanału na żywo w przeglądarce",
  "screen.link":
    "📺 Oto tablica tego kanału na żywo. Wyświetl ją na dużym ekranie albo udostępnij kartę na kanale głosowym!\n{link}\nOglądać może każdy, kto ma link. Nieużywany wygasa po 24 godzinach.",
  "button.revokeLink": "Unieważnij link",
  "screen.revoked": "Ten link już nikomu nie działa. `/wof screen` utworzy nowy.",
  "screen.moderatorsOnly": "Tylko moderator może unieważnić link.",
  "screen.notSetUp":
    "Tablica na żywo jest wyłączona. Poproś właściciela bota, by ustawił `SCREEN_PORT` i uruchomił go ponownie. Dla innych urządzeń potrzebne są też `SCREEN_HOST` i `SCREEN_URL`.",
  "screen.waiting": "Wszystko gotowe! Zacznij grę na Discordzie przez /wof play",
  "screen.lobby": "Gra zaraz się zacznie. Dołącz na Discordzie!",
  "screen.paused": "Gra jest wstrzymana.",
  "screen.gone": "Ten link już nie działa. Odbierz nowy na Discordzie przez /wof screen",
  "screen.full": "Komplet widzów! Wejdziesz, gdy tylko zwolni się miejsce.",
  "screen.reconnecting": "Łączę ponownie…",
  "screen.mute": "Wycisz",
  "screen.fullScreen": "Pełny ekran",
  "screen.colours": "Noc lub dzień",
  "screen.timeLeft": "Pozostały czas",
};
