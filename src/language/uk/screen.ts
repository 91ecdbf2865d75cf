import type { screen as english } from "../en/screen.ts";
import type { Translation } from "../message.ts";

export const screen: Translation<typeof english> = {
  "about.wof.screen": "Отримати посилання, щоб дивитися ігри цього каналу в браузері",
  "screen.link":
    "📺 Ось живе табло цього каналу. Виведи його на великий екран або покажи вкладку в голосовому каналі!\n{link}\nДивитися може кожен, хто має посилання. Якщо його не відкривати 24 години, воно перестане діяти.",
  "button.revokeLink": "Відкликати посилання",
  "screen.revoked": "Це посилання більше ні в кого не працює. `/wof screen` створить нове.",
  "screen.moderatorsOnly": "Відкликати посилання може лише модератор.",
  "screen.notSetUp":
    "Живе табло вимкнено. Попроси власника бота задати `SCREEN_PORT` і перезапустити його. Для інших пристроїв потрібні ще `SCREEN_HOST` і `SCREEN_URL`.",
  "screen.waiting": "Усе готово! Почни гру в Discord командою /wof play",
  "screen.lobby": "Гра ось-ось почнеться. Приєднуйся в Discord!",
  "screen.paused": "Гру призупинено.",
  "screen.gone": "Це посилання вже не діє. Отримай нове в Discord командою /wof screen",
  "screen.full": "Аншлаг! Впустимо, щойно звільниться місце.",
  "screen.reconnecting": "Відновлення з’єднання…",
  "screen.mute": "Вимкнути звук",
  "screen.fullScreen": "На весь екран",
  "screen.colours": "Ніч або день",
  "screen.timeLeft": "Лишилося часу",
};
