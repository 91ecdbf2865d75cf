import type { serverSetup as english } from "../en/server-setup.ts";
import type { Translation } from "../message.ts";

export const serverSetup: Translation<typeof english> = {
  "about.admin.settings.pings": "Her sırada ya da yalnızca geciken oyuncuyu etiketle",
  "select.pings.turn": "her sırada",
  "select.pings.slow": "20 saniye sonra",
  "about.admin.settings.daily_puzzles": "Günün bulmacası için paket; hazır paket için auto",
  "about.admin.settings.champion_role": "Haftanın şampiyonu için rol (@everyone: rol yok)",
  "about.admin.settings.host_role":
    "Oyun sunabilen ve önerileri inceleyebilen rol (@everyone: rol yok)",
  "settings.none": "yok",
  "settings.dailyPackNote": "Paket, bir sonraki günün bulmacasından itibaren geçerli.",
  "settings.roleNote": "Bir rolü kaldırmak için `@everyone` seç.",
  "championRole.gone":
    "Şampiyon rolü silinmiş. Başka bir rol seç, örneğin Şampiyon adlı yeni bir rol.",
  "championRole.managed":
    "Bu rolü Discord yönetiyor, ben veremem. Başka bir rol seç, örneğin Şampiyon adlı yeni bir rol.",
  "championRole.moderates":
    "Bu rolün moderatör yetkileri var, ödül olamaz. Yetkisiz bir rol seç, örneğin Şampiyon adlı yeni bir rol.",
  "championRole.aboveYou":
    "Yalnızca en yüksek rolünün altındaki bir rolü seçebilirsin, örneğin Şampiyon adlı yeni bir rol.",
  "championRole.aboveBot":
    "Yalnızca kendi rolümün altındakileri verebilirim. **Sunucu Ayarları > Roller** bölümünde rolümü şampiyon rolünün üstüne sürükle.",
  "championRole.needsPermission":
    "Şampiyon rolünü verebilmem için **Rolleri Yönet** izni gerekiyor. Bu bağlantı izni verir: {link}",
};
