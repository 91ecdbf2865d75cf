import type { commands as english } from "../en/commands.ts";
import type { Translation } from "../message.ts";

export const commands: Translation<typeof english> = {
  "about.wof": "Çarkıfelek oyna",
  "about.wof.start": "Bu kanalda bir oyun başlat",
  "about.wof.start.mode": "Hangi oyun (varsayılan: Klasik)",
  "about.wof.start.player2": "İkinci koltuğa oturacak üye",
  "about.wof.start.player3": "Üçüncü koltuğa oturacak üye",
  "about.wof.start.seats": "Kaç kişi oynayacak (varsayılan: 3, Yıldırım modunda 2)",
  "about.wof.start.computers": "Kaç koltukta bilgisayar oynayacak",
  "about.wof.start.level": "Bilgisayarların seviyesi (varsayılan: orta)",
  "about.wof.start.rounds": "Oyun kaç tur sonra bitecek",
  "about.wof.start.puzzles": "Bulmaca paketi (varsayılan: sunucununki)",
  "about.wof.start.wheel": "Çevrilecek çark",
  "about.wof.start.teams": "Kaç takım oynayacak (her birinde en çok 25 üye)",
  "about.wof.host": "Kendi yazdığın bulmacalarla bir oyuna ev sahipliği yap",
  "about.wof.join": "Bu kanaldaki lobiye ya da oyuna katıl",
  "about.wof.skip": "Cevabı göster ve sonraki bulmacaya geç (ev sahipleri ve moderatörler)",
  "about.wof.leave": "Koltuğunu bırak, diğerleri devam etsin",
  "about.wof.board": "Panoyu yeniden gönder",
  "about.wof.help": "Modlar nasıl oynanır",
  "about.wof.stop": "Bu kanaldaki oyunu bitir (ev sahipleri ve moderatörler)",
  "about.wof.kick": "Bu kanaldaki oyundan bir oyuncuyu çıkar (ev sahipleri ve moderatörler)",
  "about.wof.kick.member": "Kim çıkarılacak? Bu oyuna yeniden katılamaz",
  "about.wof.daily": "Bugünün bulmacasını yalnızca senin göreceğin şekilde oyna",
  "about.wof.forget": "Botun bu sunucuda senin hakkında sakladıklarını sil",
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
  "help.playing": `## Çarkıfelek
Gizli ifadeyi harf harf aç, sonra çöz. \`/wof start\` ile başla; hemen oynamak için \`computers:2\` ekle.
### Sıra sendeyken
Panodaki düğmeleri, \`/menu\` komutunu ya da şunları kullan:
**0** \`/quit\` oyunu bitirir. \`/wof leave\` ile yalnızca koltuğunu bırakırsın.
**1** \`/solve\` ile ifadenin tamamını söylersin.
**2** \`/spin\`, ardından \`/letter\`: sessiz harfin kaç kez geçiyorsa dilimdeki tutarı o kadar kez kazanırsın.
**3** \`/vowel\` ile sesli harf satın alırsın.
Harf çıkmazsa, İFLAS ya da PAS gelirse sıra geçer.
### Modlar
\`mode\` seçeneğiyle birini seç. Koltuklara bilgisayarlar da oturabilir; \`level\` kolay, orta ya da zor olabilir.
**Klasik** (2-8 koltuk): sesli harfler $50; tur parasını yalnızca bulmacayı çözen alır.
**Yıldırım** (2 koltuk): dilimler $1 ile $20 arasıdır. Sıra her geçtiğinde o elde kazandığın para bakiyene eklenir (İFLAS önce onu siler). Sesli harfler $25; çözersen tamamlanmamış her kelime için $5 kazanırsın.
**Tek Kişilik**: sesliler dahil istediğin harfi söyle. Çıkmayan harf, yanlış cevap ya da İFLAS, 5 jetonundan birini götürür. Skorun: puan x kalan jeton.
**Şov** (2-8 koltuk): iki hız turunda zile bas, seslilerin $250 olduğu üç tur oyna; lider bonus turuna kalır.
**Günlük** (\`/wof daily\`): her gün, bütün sunucu için aynı olan ama kendi başına oynadığın bir Tek Kişilik bulmaca. Çözersen hâlâ gizli olan her harf için 500 puan eklenir. Başladıysan 00.15’e kadar açık kalır.`,
  "help.together": `### Panayır
Seslilerin $100 olduğu üç Klasik tur ve beş dilim daha:
**EK\\_HAK**: bir ek hak (en çok 2 tane birikir); harf çıkmazsa ya da PAS gelirse kendiliğinden kullanılır.
**İKİ\\_KAT**: harfin çıkarsa tur paran ikiye katlanır.
**SOYGUN**: harfin çıkarsa en zengin rakibinin tur parasının yarısını alırsın.
**BEDAVA\\_SESLİ**: ücretsiz ve risksiz bir sesli harf söyle.
**İKRAMİYE**: harfin çıkarsa kasa senin: $1.000 ve İFLAS ile giden bütün para.
### Oyun gecesi
**Kalabalık** (\`mode:crowd\`): harfler açıldıkça herkes gizlice cevap verir; tur başına üç deneme hakkı vardır. Erken bilen daha çok kazanır.
**Takımlar** (\`teams:2\` ile 4 arası): üyeler çarkı sırayla çevirir, içlerinden herhangi biri çözebilir. \`/wof join\` ile istediğin an katıl. Yeni gelenler sonraki turda başlar. Sıran değilken verdiğin yanlış cevap o tur yalnızca seni engeller.
**Ev sahipliği** (\`/wof host\`): kendi gizli bulmacalarını yaz. \`/wof skip\` sonrakine geçer.
Geç mi kaldın? Klasik ve Panayır modlarında \`/wof join\` ile sonraki turdan itibaren oynarsın.
### Dahası
\`/wof board\` panoyu geri getirir. Ev sahibi ya da bir moderatör \`/wof stop\` ile oyunu bitirebilir. \`/wof kick\` bir oyuncuyu çıkarır.
\`/wof leaderboard\` ve \`/wof stats\`; Tek Kişilik ve Günlük oyunları, bir de en az iki kişinin hamle yaptığı oyunları sayar. Ev sahipli ya da alışılmadık bir çarkla oynanan oyunlar sayılmaz. Galibiyet için 0’dan fazlası, Tek Kişilik için en az 50 bulmacalık paket gerekir.
\`/wof forget\` botun burada senin hakkında sakladıklarını siler. Yöneticiler bulmacaları ve dili \`/wof-admin\` ile yönetir.`,
  "help.privacy": `## Gizlilik
Sohbetinizi okuyamam. Yalnızca benimle kullandığın komutları, düğmeleri ve dosyaları görürüm.
Her sunucu için Discord kimliğini ve görünen adını oyunların, istatistiklerin ve günlük bulmacanla birlikte saklarım; ev sahibi olarak yazdığın bulmacaları da. Bunların hiçbiri başka bir sunucuda gösterilmez, tahminlerin ise hiç saklanmaz.
\`/wof forget\` burada senin hakkında sakladıklarımı siler. Bir sunucudan ayrıldıysan bu botu çalıştıran kişiden verilerini silmesini iste. Bir sunucudan çıkarılırsam o sunucunun bütün verileri silinir.`,
  "help.policy": "Gizlilik politikasının tamamı: {link}",

  "forget.ask":
    "Bu sunucuda seni unutayım mı? İstatistiklerin, serin ve günlük bulmacan, ayrıca yazdığın bulmacalar ve henüz kaydetmediğin dosyalar silinir. Buradaki bütün oyunlardan ayrılırsın ve **ev sahibi olduğun oyunlar biter**. Bu işlem geri alınamaz.",
  "forget.confirm": "Beni unut",
  "forget.cancel": "Vazgeç",
  "forget.kept": "Tamam, hiçbir şey silinmedi.",
};
