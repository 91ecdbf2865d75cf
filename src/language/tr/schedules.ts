import type { schedules as english } from "../en/schedules.ts";
import type { Translation } from "../message.ts";

export const schedules: Translation<typeof english> = {
  "about.admin.schedule": "Belli saatlerde gönderiler ve oyunlar",
  "about.admin.schedule.add": "Günlük gönderiyi veya bir oyunu planla",
  "about.admin.schedule.what": "Günlük gönderi ya da oyun",
  "about.admin.schedule.time": "Örneğin 19:30, sunucunun saat diliminde",
  "about.admin.schedule.days": "Örneğin cum veya pzt,çar (varsayılan: her gün)",
  "about.admin.schedule.channel": "Nerede (varsayılan: bu kanal)",
  "about.admin.schedule.role": "Her seferinde etiketlenecek rol",
  "about.admin.schedule.mode": "Hangi oyun (varsayılan: Kalabalık)",
  "about.admin.schedule.list": "Bu sunucunun planlarını göster",
  "about.admin.schedule.remove": "Bir planı kaldır",
  "select.schedule.daily": "Günlük gönderi",
  "select.schedule.game": "Oyun",
  "select.schedule.remove": "Hangisini kaldırayım?",
  "schedule.everyDay": "her gün",
  "schedule.next": "Sıradaki: {when}",
  "schedule.zone": "Sunucunun saat dilimi: {zone}. `/wof-admin setup` ile değiştirebilirsin.",
  "schedule.resume": "Sürdür: {number}",
  "schedule.removed": "Kaldırıldı: {schedule}",
  "schedule.none": "Henüz bir plan yok. `/wof-admin setup` komutunu dene.",
  "schedule.gone": "O plan zaten kaldırılmış.",
  "schedule.tooMany":
    "Bir sunucuda en fazla {most, number} plan olabilir. `/wof-admin schedule remove` ile yer aç.",
  "schedule.badTime": "**{typed}** bir saate benzemiyor. `19:30` veya `7:30pm` dene.",
  "schedule.badDays": "**{typed}** gün adına benzemiyor. `fri`, `mon,wed` veya `mon-fri` dene.",
  "schedule.gamesOnly":
    "`mode` ve `puzzles` yalnızca oyun içindir. Günün bulmacasının paketini `/wof-admin settings daily_puzzles:` ile seç.",
  "schedule.notEveryone":
    "Tüm sunucuyu etiketlemem. İsteyenlerin aldığı bir rol seç, örneğin Oyuncular adlı yeni bir rol.",
  "schedule.cannotPing":
    "Bu rol etiketlenemiyor. **Sunucu Ayarları > Roller** bölümünden herkese izin ver ya da etiketlenebilen bir rol seç, örneğin Oyuncular adlı yeni bir rol.",
  "schedule.noChannel": "O kanalı bulamıyorum. Başka bir kanal seç.",
  "schedule.cannotPost":
    "{channel} kanalına yazmam için orada şu izinler gerekli: {permissions}. İzin ver ya da başka kanal seç.",
  "schedule.paused.channelGone":
    "Duraklatıldı: kanalı silinmiş. Planı kaldırıp başka kanalda ekle.",
  "schedule.paused.noPermission":
    "Duraklatıldı: oraya yazma iznim yoktu. O kanaldaki izinlerimi kontrol edip sürdür.",
  "schedule.paused.noPlayers": "Duraklatıldı: üst üste 14 kez kimse oynamadı.",
  "schedule.paused.cannotStart":
    "Duraklatıldı: oyun bu paket ya da çarkla başlayamadı. Nedenini görmek için sürdür.",
  "button.countMeIn": "Ben varım",
  "button.countMeOut": "Ben yokum",
  "signUp.heading": "🎉 Oyun vakti! {mode} <t:{at}:R> başlıyor",
  "signUp.count":
    "Kaydol, başlarken seni etiketleyeyim.{count, plural, =0 {} other { Kaydolanlar: **#**}}",
  "signUp.in": "Listedesin! Başlarken seni etiketlerim.",
  "signUp.out": "Tamam, bu sefer seni etiketlemem.",
  "signUp.closed": "O oyunun kayıtları kapandı. `/wof play` ile istediğin zaman yenisini başlat.",
  "signUp.full": "Liste dolu, seni etiketleyemem. Yine de gel!",
  "signUp.started": "🎉 {when} oyunu başladı. Sürdükçe `/wof board` ile görebilirsin.",
  "signUp.calledOff": "Üzgünüm, {when} oyunu iptal oldu. `/wof play` ile kendi oyununu başlat!",
  "lobby.joinCountdown": "Oynamak için **Katıl** düğmesine bas! Oyun <t:{at}:R> başlıyor.",
  "lobby.nobodyJoined": "Kimse katılmadı, bu sefer oyun yok.",
};
