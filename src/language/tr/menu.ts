import type { menu as english } from "../en/menu.ts";
import type { Translation } from "../message.ts";

export const menu: Translation<typeof english> = {
  "button.daily": "Günün bulmacası",
  "button.alone": "Tek başına oyna",
  "button.computer": "Bilgisayara karşı",
  "button.friends": "Arkadaşlarla oyna",
  "button.crowd": "Herkes aynı anda",
  "button.help": "Nasıl oynanır",
  "button.play": "Oyna",
  "button.oneMore": "Bir tane daha",
  "button.gameNight": "Oyun gecesi",
  "button.privacy": "Gizlilik",
  "about.wof.play": "Bir oyun seç ve oynamaya başla",
  "play.welcome":
    "## 🎡 Wheel of Fortune\nÇarkı çevir, harf söyle ve gizli ifadeyi bul. Nasıl oynamak istersin?",
  "play.streak": "🔥 Günlük serin: **{days, plural, other {# gün}}**",
  "play.noStreak": "Seri başlatmak için günün bulmacasını çöz!",
  "help.basics":
    "## Nasıl oynanır\n1. Gizli ifadeyi bul. İpucu, ne aradığını söyler.\n2. Çarkı **çevir** ve bir sessiz harf söyle. Harf kaç kez varsa tutarı o kadar kazanırsın.\n3. Takıldın mı? Kazancınla **sesli harf al**.\n4. Olmayan harf, İflas ya da Pas gelirse sıra geçer.\n5. Buldun mu? **Çöz** ve paranı kurtar. En çok parası olan kazanır!",
  "help.sample.hint": "YEMEK",
  "help.sample.phrase": "TATLI PATATES TOSTU",
  "select.mode.classic": "Sırayla çevirin, harf söyleyin ve çözün. Tur başına yaklaşık 4 dakika",
  "select.mode.blitz": "İki kişilik, küçük tutarlı hızlı bir düello. Tur başına yaklaşık 3 dakika",
  "select.mode.solo": "Yalnızca sen, bir bulmaca ve beş jeton. Yaklaşık 3 dakika",
  "select.mode.show": "Tam bir yarışma: butonlar, turlar ve bonus bulmaca. Yaklaşık 15 dakika",
  "select.mode.fair": "Sürprizli Klasik: soygun, iki kat ve ikramiye. Tur başına yaklaşık 4 dakika",
  "select.mode.crowd":
    "Harfler tek tek açılır, herkes yanıt için yarışır. Tur başına yaklaşık 1 dakika",
  "select.mode.together":
    "Bütün kanala tek bulmaca. Dakikalar ya da günler boyunca istediğin an katıl",
  "help.mode.classic":
    "2 ile 8 oyuncu için. Çevirip sessiz harf söyle, $50 karşılığında sesli al ya da çöz. Yanılana kadar sıra sende. Turun parası yalnızca çözende kalır, İflas ise onu sıfırlar.\nYazmayı mı seversin? `/spin`, `/letter`, `/vowel`, `/menu`, `/solve` ve `/quit` kullan. Geç mi kaldın? `/wof join` ile sonraki turda oyundasın.",
  "help.mode.blitz":
    "Çark $1 ile $20 arası kazandırır, sesli harf $25 eder. Önce İflas gelmezse, kazancın sıran bitince güvenceye alınır. Çözmek, tamamlanmamış her sözcük için $5 kazandırır.",
  "help.mode.solo":
    "Puan için çevir ve sesliler dahil istediğin harfi söyle. Olmayan harf, yanlış yanıt ya da İflas bir jetona mal olur. Çözersen puanın kalan jeton sayınla çarpılır.\nGünün bulmacası da günde bir kez aynı şekilde oynanır ve kapalı kalan her harf için 500 ek puan verir.",
  "help.mode.show":
    "2 ile 8 oyuncu için. Önce iki hızlı bulmaca gelir: harfler açılırken butona bas. Ardından sesli harfin $250 olduğu üç çark turu oynanır. Önde olan, bonus bulmacayı zamana karşı çözer.",
  "help.mode.fair":
    "Üç tur, $100 değerinde sesliler ve çarkta beş sürpriz:\n- **Ek hak** seni bir sonraki yanlışından kurtarır.\n- **İki kat**, harfin çıkarsa tur paranı ikiye katlar.\n- **Soygun**, harfin çıkarsa en zengin rakibin parasının yarısını alır.\n- **Bedava sesli**, adı üstünde.\n- **İkramiye**, harfin çıkarsa $1.000 ile İflasın aldığı her şeyi kazandırır.",
  "help.mode.crowd":
    "Sıra yok, kayıt yok. Yanıtı bilir bilmez Çöz düğmesine bas: doğru olup olmadığını yalnızca sen görürsün. Ne kadar erken bilirsen o kadar çok kazanırsın. Her turda üç hakkın var.",
  "help.mode.together":
    "Sıra, süre ve bildirim yok. Çevir ve istediğin harfi söyle: sessizler her isabet için tutarı kazandırır. Sonra başkası oynasın ya da 10 dakika sonra gel. Her bulmacayı üç kez çözmeyi deneyebilirsin. Çözen $1.000, ayrıca kapalı kalan her harf için $500 alır.",
  "help.gameNight":
    "## Oyun gecesi\n**Ev sahibi ol.** `/wof host` kendi gizli bulmacalarını oynatır. Onları yaz ya da `puzzles` ile hazırladığın bir paketi seç.\n**Takım olun.** `/wof start` ya da `/wof host` komutuna `teams` ekle. Üyeler sırayla çevirir, takımdaki herkes çözebilir.\n**Kontrol sende.** Ev sahipleri ve moderatörler `/wof pause`, `/wof skip`, `/wof kick` ve `/wof stop` kullanabilir.\n**Pano mu kayboldu?** `/wof board` geri getirir. Kimin önde olduğunu `/wof leaderboard` gösterir.",
  "board.playersOnly":
    "Panonun görünümünü yalnızca oyuncular değiştirebilir. `/wof play` ile kendi oyununu başlatabilirsin.",
  "play.started": "Başlıyoruz! 🎡 Oyun kanalda.",
  "play.onlyPrivate":
    "Burada mesajlarımı yalnızca sen görebiliyorsun, o yüzden işte tek kişilik oyunlar.",
  "about.wof.start.style": "Panoyu metin ya da resim olarak göster",
  "about.wof.start.pace": "Herkes aynı anda oynarken harflerin açılma hızı",
  "about.wof.host.language": "Bulmacalarının dili (varsayılan: sunucunun dili)",
  "about.wof.host.puzzles": "Bulmaca yazmak yerine kayıtlı bir paketi sırasıyla oyna",
  "about.wof.pause": "Bu kanaldaki oyunu duraklat (ev sahipleri ve moderatörler)",
  "about.wof.resume": "Duraklatılan oyunu sürdür",
  "pace.slow": "yavaş",
  "pace.normal": "normal",
  "pace.fast": "hızlı",
  "start.noPace":
    "{mode} modunda hız ayarı yok. `pace` seçeneğini çıkar ya da başka bir `mode` seç.",
  "busy.together":
    "Bu kanalda zaten herkese açık bir bulmaca var: `/wof board` onu gösterir. Kendi oyununu bir alt başlıkta başlat ya da `/wof play` ile tek başına oyna.",
  "host.needsRole":
    "Bu sunucuda yalnızca moderatörler ve ev sahibi rolü olanlar oyun sunabilir. Rolü bir yöneticiden iste ya da `/wof play` ile normal bir oyun başlat.",
  "button.finish": "0 Bu kadar",
  "button.picture": "Resim",
  "button.text": "Metin",
  "button.pause": "Duraklat",
  "button.resume": "Sürdür",
  "board.paused":
    "⏸️ **Duraklatıldı.** Ev sahibi ya da bir moderatör Sürdür düğmesine basana kadar süre işlemez.",
  "lobby.scheduled": "Oyun zamanı!",
  "lobby.countdown": "Oyun <t:{at}:R> başlıyor. Hazır olun!",
  "lobby.openBegin": "{leader} Başlat düğmesine basınca oyun başlar. Lobi <t:{at}:R> kapanır.",
  "lobby.openToAll": "Kanaldaki herkes oynayabilir.",
  "lobby.ready":
    "**Hazır** ({count, number}): {members}{more, plural, =0 {} other { ve # kişi daha}}",
  "select.lobby.mode": "Modu değiştir",
  "select.lobby.theme": "Bir tema seç",
  "select.lobby.rounds": "Kaç tur?",
  "select.lobby.seats": "Kaç oyuncu?",
  "select.puzzles": "{count, plural, other {# bulmaca}}",
  "select.rounds": "{count, plural, other {# tur}}",
  "select.endless": "Siz bırakana kadar",
  "select.seats": "{count, plural, other {# oyuncu}}",
  "ending.bestSolve":
    "✨ En güzel an: {name}, {letters} harften {hidden} tanesi hâlâ gizliyken çözdü.",
  "ending.bestLetter": "✨ En güzel an: {name}, {letter} harfiyle {amount} kazandı.",
  "ending.ranks": "📈 Sıralama ({mode}): {players}",
  "ending.rank": "{name} **{rank}. sıra**",
  "ending.moreRanks": "… Kendi sıranı `/wof stats` ile gör.",
  "crowd.nearMiss": "Çok yakın! Tek bir harf yanlış.",
  "crowd.freeNearMiss": "Çok yakın! Tek bir harf yanlış, bu deneme de sayılmadı.",
  "crowd.triesLeft":
    "{left, plural, =0 {Bu bulmaca için deneme hakkın kalmadı} other {# deneme hakkın kaldı}}.",
  "crowd.rank":
    "Çözenler arasında **{inPuzzle}. sıradasın**, oyunda ise şimdilik {players} kişi içinde **{inGame}. sıradasın**.",
  "together.pick":
    "**{amount}** geldi! İstediğin harfi söyle. Sessiz harf, geçtiği her yer için bu kadar kazandırır.",
  "about.wof.start.category": "Paketin yalnızca bu kategorisini oyna (yemek ya da film gibi)",
  "unranked.oneMoved": "Yalnızca bir kişi oynayabildiği için bu oyun sıralamaya sayılmıyor.",
  "together.called":
    "Hamleni yaptın! Sonucu panoda gör. Başka biri oynayınca yeniden çevirebilir, istediğin zaman çözebilirsin.",
  "quit.notInCharge":
    "Bu oyunu yalnızca başlatan kişi ya da bir moderatör bitirebilir. İstersen oyna, istersen izle.",
  "ending.quicker": "Eşitlikte daha hızlı olan öne geçer.",
};
