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
  "about.admin.setup": "Günlük gönderiyi, oyun gecesini ve fazlasını ayarla",
  "button.setUp": "Ayarla",
  "setup.welcome":
    "## 🎡 Davet için teşekkürler!\nÇarkı çevir, harf söyle ve ifadeyi bil; tek başına ya da arkadaşlarınla. Yeşil düğmeye bas veya istediğin zaman `/wof play` yaz.\nYöneticiler: **Ayarla** ile günün bulmacası, haftalık oyun gecesi ve şampiyon rolü eklenir. Siz istemedikçe bir daha kendiliğimden yazmam.",
  "setup.heading": "## Sunucunu ayarla\nHer seçim anında kaydedilir.",
  "setup.footer":
    "Komutlarımı belli kanallarla sınırlamak için Sunucu Ayarları > Entegrasyonlar bölümünü kullan. Etiketler ve başka saatler için: `/wof-admin schedule add`.",
  "setup.language": "Dil",
  "setup.look": "Tahta",
  "setup.zone": "Saat dilimi",
  "setup.channel": "Oyun kanalı",
  "setup.role": "Şampiyon rolü",
  "setup.noRole": "Şampiyon rolü olmasın",
  "setup.off": "Kapalı",
  "setup.back": "Ayarlara dön",
  "setup.otherZone": "Başka yaz",
  "modal.zone.label": "Saat dilimin veya şehri (İngilizce)",
  "setup.zonePrompt":
    "Sunucun hangi saat diliminde? Günün bulmacası o dilimin gece yarısında değişir, planlar da o saate uyar.",
  "setup.dailyPrompt":
    "Her gün yeni bulmacayı, dünün cevabı ve kazananlarıyla birlikte {channel} kanalında paylaşabilirim. Saat kaçta olsun?",
  "setup.gamePrompt":
    "Haftada bir {channel} kanalında herkes için oyun başlatıp bir saat önceden duyurabilirim. Gün ve saat seç.",
  "select.setup.time": "Saat seç",
  "select.setup.day": "Gün seç",
};
