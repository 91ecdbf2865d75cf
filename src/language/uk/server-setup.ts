import type { serverSetup as english } from "../en/server-setup.ts";
import type { Translation } from "../message.ts";

export const serverSetup: Translation<typeof english> = {
  "about.admin.settings.pings": "Згадувати на кожному ході чи лише тих, хто зволікає",
  "select.pings.turn": "на кожному ході",
  "select.pings.slow": "через 20 секунд",
  "about.admin.settings.daily_puzzles": "Набір для загадки дня або auto для вбудованого",
  "about.admin.settings.champion_role": "Роль для чемпіона тижня (@everyone: без ролі)",
  "about.admin.settings.host_role":
    "Роль, що веде ігри й перевіряє пропозиції (@everyone: без ролі)",
  "settings.none": "немає",
  "settings.dailyPackNote": "Набір діятиме з наступної загадки дня.",
  "settings.roleNote": "Щоб прибрати роль, вибери `@everyone`.",
  "championRole.gone": "Роль чемпіона видалено. Вибери іншу, наприклад нову роль «Чемпіон».",
  "championRole.managed":
    "Цією роллю керує Discord, я не можу її видавати. Вибери іншу, наприклад нову роль «Чемпіон».",
  "championRole.moderates":
    "Ця роль має права модератора, тож не може бути призом. Вибери роль без них, наприклад нову роль «Чемпіон».",
  "championRole.aboveYou":
    "Можна вибрати лише роль, нижчу за твою найвищу, наприклад нову роль «Чемпіон».",
  "championRole.aboveBot":
    "Я можу видавати лише ролі, нижчі за мою. У розділі **Налаштування сервера > Ролі** перетягни мою вище за роль чемпіона.",
  "championRole.needsPermission":
    "Щоб видавати роль чемпіона, мені потрібен дозвіл **Керувати ролями**. Його надає це посилання: {link}",
};
