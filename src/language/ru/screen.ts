import type { screen as english } from "../en/screen.ts";
import type { Translation } from "../message.ts";

export const screen: Translation<typeof english> = {
  "about.wof.screen": "Получить ссылку, чтобы смотреть игры этого канала в браузере",
  "screen.link":
    "📺 Вот живое табло этого канала. Выведи его на большой экран или покажи вкладку в голосовом канале!\n{link}\nСмотреть может любой, у кого есть ссылка. Если её не открывать 24 часа, она перестанет работать.",
  "button.revokeLink": "Отозвать ссылку",
  "screen.revoked": "Эта ссылка больше ни у кого не работает. `/wof screen` создаст новую.",
  "screen.moderatorsOnly": "Отозвать ссылку может только модератор.",
  "screen.notSetUp":
    "Живое табло выключено. Попроси владельца бота задать `SCREEN_PORT` и перезапустить его. Для других устройств нужны ещё `SCREEN_HOST` и `SCREEN_URL`.",
  "screen.waiting": "Всё готово! Начни игру в Discord командой /wof play",
  "screen.lobby": "Игра вот-вот начнётся. Присоединяйся в Discord!",
  "screen.paused": "Игра на паузе.",
  "screen.gone": "Эта ссылка больше не работает. Получи новую в Discord командой /wof screen",
  "screen.full": "Аншлаг! Впустим, как только освободится место.",
  "screen.reconnecting": "Переподключение…",
  "screen.mute": "Выключить звук",
  "screen.fullScreen": "Во весь экран",
  "screen.colours": "Ночь или день",
  "screen.timeLeft": "Осталось времени",
};
