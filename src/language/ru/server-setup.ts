import type { serverSetup as english } from "../en/server-setup.ts";
import type { Translation } from "../message.ts";

export const serverSetup: Translation<typeof english> = {
  "about.admin.settings.pings": "Упоминать на каждом ходу или только тех, кто медлит",
  "select.pings.turn": "на каждом ходу",
  "select.pings.slow": "через 20 секунд",
  "about.admin.settings.daily_puzzles": "Набор для загадки дня или auto для встроенного",
  "about.admin.settings.champion_role": "Роль для чемпиона недели (@everyone: без роли)",
  "about.admin.settings.host_role":
    "Роль, которая ведёт игры и проверяет предложения (@everyone: без роли)",
  "settings.none": "нет",
  "settings.dailyPackNote": "Набор начнёт действовать со следующей загадки дня.",
  "settings.roleNote": "Чтобы убрать роль, выбери `@everyone`.",
  "championRole.gone": "Роль чемпиона удалена. Выбери другую, например новую роль «Чемпион».",
  "championRole.managed":
    "Этой ролью управляет Discord, я не могу её выдавать. Выбери другую, например новую роль «Чемпион».",
  "championRole.moderates":
    "У этой роли есть права модератора, она не может быть призом. Выбери роль без них, например новую роль «Чемпион».",
  "championRole.aboveYou":
    "Можно выбрать только роль ниже твоей самой высокой, например новую роль «Чемпион».",
  "championRole.aboveBot":
    "Я могу выдавать только роли ниже своей. В разделе **Настройки сервера > Роли** перетащи мою выше роли чемпиона.",
  "championRole.needsPermission":
    "Чтобы выдавать роль чемпиона, мне нужно право **Управлять ролями**. Его даёт эта ссылка: {link}",
};
