import type { standings as english } from "../en/standings.ts";
import type { Translation } from "../message.ts";

export const standings: Translation<typeof english> = {
  "about.stats": "Bir üyenin buradaki istatistiklerini göster",
  "about.stats.member": "Kimin istatistikleri (varsayılan: seninkiler)",
  "about.leaderboard": "Buranın en iyi oyuncularını göster",
  "about.leaderboard.mode": "Hangi oyun (varsayılan: Klasik, o yoksa en çok oynanan)",
  "about.leaderboard.period": "Hangi dönem (varsayılan: tüm zamanlar)",
  "period.all": "tüm zamanlar",
  "period.month": "bu ay",
  "period.week": "bu hafta",
  "period.today": "bugün",
  "leaderboard.title": "{league} sıralaması",
  "leaderboard.periodTitle": "{league} sıralaması: {period}",
  "leaderboard.empty":
    "Sıralamada henüz kimse yok. Hangi oyunların sayıldığını `/wof help` anlatır.",
  "leaderboard.own":
    "{name}, {wins, number} galibiyetle {outOf, number} kişi arasında **{rank, number}.** sırada.",
  "leaderboard.unranked": "Henüz bu sıralamada yoksun.",
  "leaderboard.bestToday": "BUGÜNÜN EN İYİ SKORLARI",
  "standing.player": "Oyuncu",
  "standing.games": "Oyun",
  "standing.wins": "Galibiyet",
  "standing.winnings": "Kazanç",
  "standing.totalScore": "Toplam skor",
  "standing.streak": "Seri",
  "standing.bestScore": "En iyi skor",
  "standing.bestRound": "En iyi tur",
  "standing.bestStreak": "En uzun seri",
  "stats.title": "İstatistikler: {name}",
  "stats.rank": "#{rank, number} / {outOf, number}",
  "stats.empty":
    "{name} burada henüz sıralamaya giren bir oyun oynamadı. Hangi oyunların sayıldığını `/wof help` anlatır.",
  "stats.order": "Bu sunucuda sıralama önce galibiyete, sonra kazanca ya da skora göredir.",
  "reset.askAll":
    "Bu sunucuda herkesin istatistikleri, serileriyle birlikte tüm mod ve dönemlerde silinsin mi? Bu işlem geri alınamaz.",
  "reset.askMember":
    "{name} adlı üyenin istatistikleri, serisiyle birlikte tüm mod ve dönemlerde silinsin mi? Günlük bulmacası da silinir. Bu işlem geri alınamaz.",
  "reset.confirm": "İstatistikleri sil",
  "reset.cancel": "Kalsın",
  "reset.done": "İstatistikler silindi.",
  "reset.kept": "İstatistikler olduğu gibi kalıyor.",
  "reset.repeated": "Bu sıfırlama zaten yapıldı. Başka bir şey silinmedi.",
  "reset.expired":
    "Bu düğmenin süresi dolduğu için hiçbir şey silinmedi. `/wof-admin reset` komutunu yeniden kullan.",
  "daily.title": "GÜNLÜK - {date}",
  "daily.resumed": "İşte günlük bulmacan, bıraktığın gibi.",
  "daily.next": "Sonraki bulmaca <t:{at}:R> geliyor.",
  "daily.ready": "Yeni bulmaca hazır! `/wof daily` ile oyna.",
  "daily.closes":
    "Bu bulmaca <t:{at}:R> kapanıyor. Sonrasında bitirmek için {minutes, number} dakikan daha var.",
  "daily.lastChance": "Bu dünün bulmacası. Bitirme süren <t:{at}:R> doluyor.",
  "daily.share": "Paylaş",
  "daily.sharedWin": "{name}, {date} tarihli günlük bulmacayı çözdü. Skor: **{score}**",
  "daily.sharedLoss": "{name}, {date} tarihli günlük bulmacayı çözemedi. Skor: **{score}**",
  "daily.spent": "Bugünkü hakkını kullandın. Yeni bulmaca için yarın yine gel!",
  "daily.stale": "O pano artık güncel değil. En yenisini `/wof daily` ile aç.",
  "daily.closed": "O günlük bulmaca kapandı. Bugünün bulmacasını `/wof daily` ile aç.",
  "daily.closedOn":
    "O günlük bulmaca kapandı. Cevap: **{answer}**. Bugünün bulmacasını `/wof daily` ile aç.",
  "mode.all": "Tüm modlar",
  "period.last-week": "geçen hafta",
  "period.last-month": "geçen ay",
  "about.champions": "Her haftanın ve ayın şampiyonunu göster",
  "champions.title": "Şampiyonlar",
  "champions.empty": "Henüz şampiyon yok. Bu hafta birkaç oyun kazan, belki sen olursun!",
  "champions.rule":
    "Unvanı en çok kazanan alır. Günün bulmacası ve Tek Kişilik dışındaki tüm modlar sayılır.",
  "champions.week": "🏆 {date} haftasının şampiyonu: {names}, {wins, plural, other {# galibiyet}}",
  "champions.month": "👑 {date} şampiyonu: {names}, {wins, plural, other {# galibiyet}}",
  "about.admin.export.standings": "Herkesin sıralaması, CSV dosyası olarak",
  "standings.exported": "İşte bu sunucunun tüm zamanlar sıralaması.",
  "daily.rank": "🏅 Şimdiki sıran: **{rank, number}** / {solvers, number}",
  "dailyPost.title": "🎡 Günün bulmacası: {date}",
  "dailyPost.answer": "Dünün cevabı: **{answer}**.",
  "dailyPost.answerLater": "Dünün cevabı şimdilik gizli: biri hâlâ çözüyor olabilir.",
  "dailyPost.streak": "🔥 Sunucunun serisi: **{days, plural, other {# gün}}**",
  "dailyPost.solvers":
    "{solvers, plural, =0 {Henüz çözen yok. İlk sen olur musun?} other {Şimdiye kadar **#** kişi çözdü. Ya sen?}}",
  "champions.serversOnly":
    "Şampiyonlar yalnızca sunucularda olur. Burada kimin önde olduğunu `/wof leaderboard` gösterir.",
};
