import type { commands as english } from "../en/commands.ts";
import type { Translation } from "../message.ts";

export const commands: Translation<typeof english> = {
  "about.wof": "Çarkıfelek oyna",
  "about.wof.start": "Bu kanalda bir oyun başlat",
  "about.wof.start.mode": "Hangi oyun (varsayılan: Klasik)",
  "about.wof.start.player2": "Birlikte oynayacağın biri",
  "about.wof.start.player3": "Birlikte oynayacağın bir kişi daha",
  "about.wof.start.seats": "Kaç kişi oynayacak (varsayılan: 3, Yıldırım modunda 2)",
  "about.wof.start.computers": "Kaç bilgisayar oyuncusu eklensin",
  "about.wof.start.level": "Bilgisayarların seviyesi (varsayılan: orta)",
  "about.wof.start.rounds": "Oyun kaç tur sonra bitecek",
  "about.wof.start.puzzles": "Bulmaca paketi (varsayılan: sunucununki)",
  "about.wof.start.wheel": "Çevrilecek çark",
  "about.wof.start.teams": "Kaç takım oynayacak (her birinde en çok 25 üye)",
  "about.wof.host": "Kendi yazdığın bulmacalarla bir oyuna ev sahipliği yap",
  "about.wof.join": "Bu kanaldaki oyuna katıl",
  "about.wof.skip": "Cevabı göster ve sonraki bulmacaya geç (ev sahipleri ve moderatörler)",
  "about.wof.leave": "Oyundan ayrıl, diğerleri devam etsin",
  "about.wof.board": "Panoyu yeniden gönder",
  "about.wof.help": "Modlar nasıl oynanır",
  "about.wof.stop": "Bu kanaldaki oyunu bitir (ev sahipleri ve moderatörler)",
  "about.wof.kick": "Bu kanaldaki oyundan bir oyuncuyu çıkar (ev sahipleri ve moderatörler)",
  "about.wof.kick.member": "Kim çıkarılacak? Bu oyuna yeniden katılamaz",
  "about.wof.daily": "Bugünün bulmacasını yalnızca senin göreceğin şekilde oyna",
  "about.wof.forget": "Botun burada senin hakkında sakladıklarını sil",
  "about.letter": "Çarkı çevirdikten sonra bir harf söyle",
  "about.letter.letter": "Bir sessiz harf (Tek Kişilik modda herhangi bir harf)",
  "about.menu": "Hamleni menüdeki numarasıyla yap",
  "about.menu.option": "0 bitir, 1 çöz, 2 çevir, 3 sesli harf al",
  "about.quit": "Menü 0: oyunu herkes için bitir; bitiremiyorsan oyundan ayrıl",
  "about.solve": "Menü 1: bulmacayı çöz",
  "about.solve.answer": "İfadenin tamamı",
  "about.spin": "Menü 2: çarkı çevir, sonra bir harf söyle",
  "about.vowel": "Menü 3: sesli harf satın al",
  "about.vowel.letter": "Bir sesli harf",
  "help.privacy": `## Gizlilik
Sohbetinizi okuyamam. Yalnızca benimle kullandığın komutları, düğmeleri ve dosyaları görürüm.
Her sunucu için Discord kimliğini ve görünen adını oyunların, istatistiklerin ve günlük bulmacanla birlikte saklarım; ev sahibi olarak yazdığın bulmacaları da. Bunların hiçbiri başka bir sunucuda gösterilmez, tahminlerin ise hiç saklanmaz.
\`/wof forget\` burada senin hakkında sakladıklarımı siler. Bir sunucudan ayrıldıysan bu botu çalıştıran kişiden verilerini silmesini iste. Bir sunucudan çıkarılırsam o sunucunun bütün verileri silinir.`,
  "help.policy": "Gizlilik politikasının tamamı: {link}",

  "forget.ask":
    "Burada seni unutayım mı? İstatistiklerin, serin ve günlük bulmacan, ayrıca yazdığın bulmacalar ve henüz kaydetmediğin dosyalar silinir. Buradaki bütün oyunlardan ayrılırsın ve **ev sahibi olduğun oyunlar biter**. Bu işlem geri alınamaz.",
  "forget.confirm": "Beni unut",
  "forget.cancel": "Vazgeç",
  "forget.kept": "Tamam, hiçbir şey silinmedi.",
};
