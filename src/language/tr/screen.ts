import type { screen as english } from "../en/screen.ts";
import type { Translation } from "../message.ts";

export const screen: Translation<typeof english> = {
  "about.wof.screen": "Bu kanalın oyunlarını tarayıcıda canlı izlemek için bir bağlantı al",
  "screen.link":
    "📺 İşte bu kanalın canlı panosu. Büyük bir ekrana yansıt ya da sekmeyi bir ses kanalında paylaş!\n{link}\nBağlantıya sahip herkes izleyebilir. 24 saat kullanılmazsa süresi dolar.",
  "button.revokeLink": "Bağlantıyı iptal et",
  "screen.revoked": "Bu bağlantı artık kimse için çalışmıyor. `/wof screen` yenisini oluşturur.",
  "screen.moderatorsOnly": "Bağlantıyı yalnızca bir moderatör iptal edebilir.",
  "screen.notSetUp":
    "Canlı pano kapalı. Botu çalıştıran kişiden `SCREEN_PORT` ayarını yapıp botu yeniden başlatmasını iste. Başka cihazlar için `SCREEN_HOST` ve `SCREEN_URL` de gerekir.",
  "screen.waiting": "Her şey hazır! Discord’da /wof play ile bir oyun başlat",
  "screen.lobby": "Oyun başlamak üzere. Discord’dan katıl!",
  "screen.paused": "Oyun duraklatıldı.",
  "screen.gone": "Bu bağlantı artık çalışmıyor. Discord’da /wof screen ile yenisini al",
  "screen.full": "Salon dolu! Yer açılır açılmaz gireceksin.",
  "screen.reconnecting": "Yeniden bağlanılıyor…",
  "screen.mute": "Sesi kapat",
  "screen.fullScreen": "Tam ekran",
  "screen.colours": "Gece ya da gündüz",
  "screen.timeLeft": "Kalan süre",
};
