import type { platform as english } from "../en/platform.ts";
import type { Translation } from "../message.ts";

export const platform: Translation<typeof english> = {
  "bot.apology": "Kusura bakma, bende bir sorun çıktı. Lütfen yeniden dene.",
  "bot.restarting": "Yeniden başlatılıyorum. Oyunun güvende: birazdan yeniden dene.",
  "bot.noSuchCommand": "Artık böyle bir komutum yok. `/wof help` komutuna bak.",
  "bot.notAdded":
    "Bu, ancak ben bu sunucuya eklenince çalışır. Yine de `/wof play` ile oynayabilirsin. Sunucuyu Yönet izni olan biri beni şu bağlantıyla ekleyebilir: {link}",
  "bot.storeDown":
    "Şu an kayıtlarıma ulaşamıyorum, bu yüzden işlem doğrulanamadı. Öncekilerden hiçbir şey kaybolmadı. Birazdan yeniden dene: işlem gerçekleştiyse görürsün.",
  "bot.recordDamaged":
    "Bununla ilgili kaydım bozulmuş, okuyamıyorum. Kayıt silinmedi: lütfen botun sahibine haber ver. Bu kanalın oyunuysa bir moderatör `/wof stop` ile temizleyebilir.",
  "bot.recordNewer":
    "Bununla ilgili kaydımı botun daha yeni bir sürümü yazmış, okuyamıyorum. Kayıt silinmedi: lütfen botun sahibine haber ver. Bu kanalın oyunuysa bir moderatör `/wof stop` ile temizleyebilir.",
  "permission.ViewChannel": "**Kanalı Görüntüle**",
  "permission.Connect": "**Bağlan**",
  "permission.SendMessages": "**Mesaj Gönder**",
  "permission.SendMessagesInThreads": "**Alt Başlıklarda Mesaj Gönder**",
  "permission.missing":
    "Oyun oynatmak için bu kanalda {permissions} iznine ihtiyacım var. Bir yöneticiden izin vermesini iste ya da başka bir kanalda oyna.",
  "permission.privateThread":
    "Bu özel alt başlıkta olmadığım için burada oyun oynatamam. Beni eklemek için bir mesajda **@{bot}** diye etiketle, sonra yeniden dene.",
  "permission.attach":
    "Dosya göndermek için bu kanalda **Dosya Ekle** iznine ihtiyacım var. İzin ver ya da başka bir kanal kullan.",
};
