import type { suggestions as english } from "../en/suggestions.ts";
import type { Translation } from "../message.ts";

export const suggestions: Translation<typeof english> = {
  "about.wof.suggest": "Bu sunucu için kendi bulmacanı öner",
  "about.review": "Üyelerin bulmacalarını incele (yöneticiler ve ev sahibi rolü için)",
  "suggest.thanks":
    "Teşekkürler! **{category}** ipuçlu **{phrase}** incelenmeyi bekliyor. Onaylanırsa biri çözdüğünde adın anılır, ama onu kendin oynayamazsın.",
  "suggest.repeat": "**{phrase}** önerini zaten aldım. Hâlâ incelenmeyi bekliyor.",
  "suggest.memberFull":
    "Sırada zaten {most, number} bulmacan var. Biri incelenince bunu yeniden gönder.",
  "suggest.serverFull":
    "Bu sunucuda sırada zaten {most, number} bulmaca var. Bir yönetici birkaçını inceleyince seninkini yeniden gönder.",
  "suggest.obscene": "Bu bulmacada paylaşmayacağım bir kelime var. Değiştirip yeniden dene.",
  "suggest.onlyInServers":
    "Öneriler bir sunucunun kendi paketi içindir. Bulmacalarını burada oynatmak için `/wof host` kullan.",
  "daily.ownPuzzle":
    "Bugünün bulmacasını sen yazdın, arkana yaslan ve izle! Serin yarına kadar güvende.",
  "review.next":
    "Gönderen: **{name}** (sırada {count, number})\nİpucu: **{category}**\nCevap: **{phrase}**",
  "review.approve": "Onayla",
  "review.edit": "Düzenle",
  "review.reject": "Reddet",
  "review.later": "Sonra",
  "review.rejected": "Reddedildi.",
  "review.edited": "Değiştirildi. Artık doğruysa onayla.",
  "review.gone": "Bu öneri zaten incelenmiş ya da değiştirilmiş.",
  "review.empty":
    "Bekleyen bulmaca yok. Üyeler kendi bulmacalarını `/wof suggest` ile gönderebilir.",
  "review.waiting": "`/wof-admin review` sırasında bekleyen üye bulmacası: {count, number}.",
  "review.notAllowed":
    "Yalnızca **Sunucuyu Yönet** izni ya da ev sahibi rolü olanlar inceleyebilir. `/wof suggest` ile bulmaca gönderebilirsin.",
  "forget.credits": "Onaylanan öneriler adın olmadan oyunda kalır.",
};
