import type { matches as english } from "../en/matches.ts";
import type { Translation } from "../message.ts";

export const matches: Translation<typeof english> = {
  "button.quit": "0 Bitir",
  "button.solve": "1 Çöz",
  "button.spin": "2 Çevir",
  "button.buyVowel": "3 Sesli al",
  "button.back": "Geri",
  "button.buzz": "Zile bas",
  "button.playAgain": "Tekrar oyna",
  "button.nextPuzzle": "Sonraki bulmaca",
  "button.rematch": "Rövanş",
  "button.end": "Oyunu bitir",
  "button.justLeave": "Yalnızca ayrıl",
  "button.goBack": "Geri dön",
  "button.join": "Katıl",
  "button.joinTeam": "Katıl: {team}",
  "button.leave": "Ayrıl",
  "button.addComputer": "Bilgisayar ekle",
  "button.begin": "Başlat",
  "button.cancel": "İptal",
  "button.editPuzzles": "Bulmacaları düzenle",
  "select.letters": "Bir harf söyle: {first} - {last}",
  "modal.solve.title": "Bulmacayı çöz",
  "modal.solve.label": "Cevabın",
  "modal.solve.placeholder": "Büyük-küçük harf, aksan ve noktalama fark etmez",
  "modal.solve.placeholderExact": "Büyük-küçük harf ve noktalama fark etmez",
  "modal.host.title": "Bir oyuna ev sahipliği yap",
  "modal.host.label": "Bulmacaların",
  "modal.host.description":
    "En çok {most} satır: kategori:ifade ya da yalnızca ifade. Gizli kalır ve bu sırayla oynanır.",
  "modal.host.placeholder": "Yemek:Sıcak mercimek çorbası\nTepedeki çay bahçesi",
  "computer.names":
    "Çip (YZ), Nokta (YZ), Piksel (YZ), Bayt (YZ), Zımba (YZ), Dişli (YZ), Şimşek (YZ), Vida (YZ)",
  "reply.done": "Tamam.",
  "reply.late": "Tamam. Beklettiğim için kusura bakma!",
  "reply.tooLateToOpen": "Bunu açmam çok uzun sürdü. Lütfen yeniden dene.",
  "board.asItStands": "Oyunun son durumu şöyle.",
  "board.continued": "Devamı aşağıda.",
  "board.deadline": "Süre <t:{at}:R> doluyor.",
  "board.firstLetter": "İlk harf <t:{at}:R> açılıyor.",
  "board.hostedBy": "Ev sahibi: {host}",
  "board.seatNumber": "**{number}** numara: {name}",
  "called.seated": "{players}, oyunda yeriniz ayrıldı.",
  "called.rematch": "{players}, rövanş zamanı!",
  "unranked.hosted": "Sıralama dışı: ev sahipli oyun.",
  "unranked.wheel": "Sıralama dışı: özel çark.",
  "unranked.smallPack":
    "Sıralama dışı: tek kişilik oyun için en az {least} bulmacalık bir paket gerekir.",
  "unranked.alone": "Sıralama dışı: en az iki kişinin oynaması gerekir.",
  "unranked.result": "Bu oyun sıralamaya dahil edilmiyor.",
  "lobby.opened": "{name} oynamak istiyor!",
  "lobby.hosting": "{name} bir oyuna ev sahipliği yapıyor!",
  "lobby.joined": "{name} katıldı.",
  "lobby.left": "{name} ayrıldı.",
  "lobby.kicked": "{name} oyundan çıkarıldı.",
  "lobby.heading":
    "**Çarkıfelek: {mode}**{rounds, plural, =0 {} other {, # tur}}, {pack} paketiyle",
  "lobby.hiddenHeading":
    "**Çarkıfelek: {mode}**{rounds, plural, =0 {} other {, # tur}}, gizli bir paketle",
  "lobby.hostedHeading":
    "**Çarkıfelek: {mode}**, {host} tarafından yazılan {count, number} bulmacayla",
  "lobby.computer": "{name}, {level}",
  "lobby.openSeat": "boş yer",
  "lobby.team":
    "**{team}** ({count, number}): {members}{more, plural, =0 {} other { ve # kişi daha}}",
  "lobby.emptyTeam": "**{team}**: *henüz kimse yok*",
  "lobby.seatsBegin":
    "Oyun, kadro tamamlanınca ya da {leader} Başlat düğmesine basınca başlar. Lobi <t:{at}:R> kapanıyor.",
  "lobby.teamsBegin":
    "Oyun, {leader} Başlat düğmesine basınca başlar; sonradan da katılmak mümkün. Lobi <t:{at}:R> kapanıyor.",
  "lobby.cancelled": "Oyun iptal edildi.",
  "lobby.expired": "Oyun zamanında başlamadığı için lobi kapandı.",
  "lobby.deserted": "Herkes ayrıldığı için lobi kapandı.",
  "lobby.stopped": "Oyun durduruldu.",
  "lobby.startAnother": "`/wof play` ile yenisini başlat.",
  "lobby.alreadyBegun":
    "Bu oyun çoktan başladı. `/wof board` ile görebilir, `/wof join` ile yer isteyebilirsin.",
  "lobby.alreadySeated": "Zaten oyundasın! Yalnızca diğerlerini bekliyoruz.",
  "lobby.alreadyOnTeam": "Zaten bir takımdasın. Değiştirmek için başka bir takımın düğmesine bas.",
  "lobby.notSeated": "Henüz katılmadın. Oynamak için Katıl düğmesine bas.",
  "lobby.notLeader":
    "Bunu yalnızca lobideki ilk kişi, ev sahibi ya da bir moderatör yapabilir. Sen Katıl ya da Ayrıl düğmesini kullanabilirsin.",
  "lobby.tooFewPlayers":
    "Bu oyuna bir oyuncu daha gerekiyor. Birini bekle ya da Bilgisayar ekle düğmesine bas.",
  "lobby.tooFewTeams":
    "İki takımda en az birer üye olmalı. Birinin Katıl düğmesine basmasını bekle.",
  "lobby.needsPerson": "Oyunda en az bir insan olmalı! Birinin Katıl düğmesine basmasını bekle.",
  "lobby.teamFull": "O takım {most} üyeyle dolu. Başka bir takıma katıl.",
  "lobby.teamsFull": "Bütün takımlar dolu; her birinde {most} üye var. Biri ayrılınca katıl.",
  "start.bot": "Botlar oynayamaz. Bilgisayara karşı oynamak için `computers` seçeneğini kullan.",
  "start.stranger": "Yalnızca bu sunucunun üyeleri oynayabilir. Buradan birini seç.",
  "start.seatedTwice": "Kimse oyuna iki kez giremez. Sen zaten varsın, yalnızca diğerlerini seç.",
  "start.exactSeats":
    "{mode} modu {most, number} kişiliktir. `seats` seçeneğini değiştir ya da boş bırak.",
  "start.seatRange":
    "{mode} modu {fewest} ile {most} kişi arasında oynanır. `seats` seçeneğini değiştir ya da boş bırak.",
  "start.tooManyPlayers":
    "Seninle birlikte {players} oyuncu ediyor ama bu {mode} oyunu {seats, number} kişilik. Daha az üye ya da bilgisayar iste.",
  "start.raiseSeats":
    "Seninle birlikte {players} oyuncu ediyor ama bu {mode} oyunu {seats, number} kişilik. Daha az üye ya da bilgisayar iste veya `seats` değerini artır.",
  "start.noSeats":
    "{mode} modunda herkes oynayabilir, oyuncu seçmene gerek yok. `seats`, `computers`, `player2` ve `player3` seçeneklerini boş bırak.",
  "start.noTeams":
    "{mode} modu takımlarla oynanmaz. `teams` seçeneğini boş bırak ya da başka bir `mode` seç.",
  "start.seatsAndTeams": "Takım oyununda `seats` gerekmez. Onu boş bırak.",
  "start.tooManyComputers":
    "Her bilgisayar bir takımın yerini tutar, bir takım da insanlara kalmalı. `computers` değerini en çok {most} yap ya da `teams` değerini artır.",
  "start.fixedRounds": "{mode} modu her zaman tek bulmacadır. `rounds` seçeneğini boş bırak.",
  "start.wheel": "{mode} modunda bu çarkın hiçbir dilimi kullanılmaz. Başka bir çark seç.",
  "start.packTooSmall":
    "Bu oyuna {needed, number} bulmaca gerekiyor ama o pakette yalnızca {count} tane var. Daha büyük bir paket seç ya da `rounds` değerini azalt.",
  "busy.seated":
    "Bu kanalda zaten bir oyun var. Sen de oyundasın: `/wof board` ile görebilir, `/wof leave` ile ayrılabilirsin.",
  "busy.hosting":
    "Bu kanalda zaten bir oyun var. Ev sahibi sensin: `/wof board` ile görebilir, `/wof stop` ile bitirebilirsin.",
  "busy.lobby": "Bu kanalda zaten bir oyun var. Hâlâ katılıma açık: `/wof join` ile yerini al.",
  "busy.joinable":
    "Bu kanalda zaten bir oyun var. `/wof join` ile katıl ya da kendi oyununu başka bir kanalda veya alt başlıkta başlat.",
  "busy.crowd": "Bu kanalda zaten bir oyun var. Herkes oynayabilir: `/solve` ile cevapla.",
  "busy.elsewhere":
    "Bu kanalda zaten bir oyun var. Kendi oyununu başka bir kanalda veya alt başlıkta başlat ya da `/wof daily` komutunu dene.",
  "busy.idle":
    "Bu kanalda zaten bir oyun var. Tek oyuncusu hamle yapmazsa kendi oyununu <t:{at}:R> başlatabilirsin.",
  "host.cannotPlay":
    "Bu bulmacaları sen yazdığın için oynayamazsın. `/wof skip` sonrakine geçer, `/wof stop` oyunu bitirir.",
  "host.tooFew":
    "{mode} modu için en az {needed} bulmaca gerekir, sen {count} tane yazdın. Daha fazla ekle ya da başka bir `mode` seç.",
  "host.onePuzzle":
    "{mode} modu her zaman tek bulmacadır. Tek satır bırak ya da başka bir `mode` seç.",
  "host.line": "**Satır {line}:** {problem}",
  "host.obscene":
    "**{puzzle}** içinde paylaşmayacağım bir sözcük var. Onu değiştir ya da oyunu bir moderatörün sunmasını iste.",
  "host.kept": "Bulmacalarını kimse görmedi, yazdıklarını da sakladım.",
  "host.notKept":
    "Şu an kayıtlarıma ulaşamıyorum. Oyun açılmazsa bulmacalarını buradan kopyala ve `/wof host` komutunu yeniden kullan.",
  "match.repeated": "Bu zaten yapıldı.",
  "match.noGame":
    "Bu kanalda oyun yok. `/wof play` ile bir tane başlat. Günlük bulmaca için onun düğmelerini kullan.",
  "match.gameGone":
    "O oyun bitti. `/wof play` ile yenisini başlat ya da `/wof board` ile daha yeni bir oyunu bul.",
  "match.stale": "O pano artık güncel değil. En yeni panoyu kullan ya da `/wof board` ile getir.",
  "match.notBegun":
    "Oyun henüz başlamadı. Katılmak, ayrılmak, başlatmak ya da iptal etmek için lobinin düğmelerini kullan.",
  "match.cannotStop":
    "Bir oyunu durdurmak için ev sahibi olman ya da **Mesajları Yönet** veya **Sunucuyu Yönet** iznine sahip olman gerekir. Oyuncular `/quit` ya da `/wof leave` kullanabilir.",
  "match.cannotSkip":
    "Bir bulmacayı atlamak için ev sahibi olman ya da **Mesajları Yönet** veya **Sunucuyu Yönet** iznine sahip olman gerekir.",
  "match.justDealt":
    "Yeni bir bulmaca daha şimdi geldi, o yüzden onu atlamadım. Onu da atlamak için yeniden `/wof skip` kullan.",
  "match.cleared": "Bir moderatör bu kanaldaki oyunu temizledi. `/wof start` ile yenisini başlat.",
  "kick.notAllowed":
    "Bir oyuncuyu çıkarmak için ev sahibi olman ya da **Mesajları Yönet** veya **Sunucuyu Yönet** iznine sahip olman gerekir.",
  "kick.self": "Bu sensin! Oyundan ayrılmak için `/wof leave` kullan.",
  "kick.host": "Bu kişi ev sahibi. Oyununu bitirmek için `/wof stop` kullan.",
  "kick.banned": "Bu oyundan çıkarıldın. Bir sonrakine katılabilirsin.",
  "match.menu": "Bitirmek için 0, çözmek için 1, çevirmek için 2, sesli harf almak için 3 seç.",
  "match.advised": "{reason} {advice}",
  "advice.join": "Oyuna girmek için Katıl düğmesine bas ya da `/wof join` kullan.",
  "advice.nextGame": "Bir sonrakine katıl ya da beklerken `/wof daily` komutunu dene.",
  "advice.leave": "Oyundan ayrılmak için `/wof leave` kullan.",
  "advice.goOn": "Devam etmek için panodaki düğmeleri, bitirmek için `/quit` komutunu kullan.",
  "advice.letter": "Panodan bir harf seç ya da `/letter` kullan.",
  "advice.spin": "`/spin` kullan.",
  "advice.spinOrBuy": "`/spin` kullan ya da `/vowel` ile sesli harf al.",
  "advice.buying": "Sesli harf alıyorsun: birini seç ya da `/vowel` kullan.",
  "crowd.right": "Doğru! Tur bitince **{amount}** kazanacaksın. Kimseye söyleme.",
  "crowd.wrong": "Bu değil.",
  "quit.giveUp": "Bu bulmacada pes ediyor musun? Bu, yenilgi sayılır.",
  "quit.endOrLeave":
    "Oyunu herkes için bitirmek mi, yoksa yalnızca ayrılmak mı istiyorsun? Ayrılırsan diğerleri devam eder.",
  "quit.endEitherWay": "Oyun bitsin mi? Sen olmazsan yeterli oyuncu kalmıyor.",
  "quit.endOnly": "Oyun herkes için bitsin mi?",
  "quit.leaveOnly": "Bu oyundan ayrılmak istiyor musun? Diğerleri devam edecek.",
  "quit.stayed": "Oyun devam ediyor. Haydi panoya!",
  "forget.done":
    "Tamam. İstatistiklerini ve günlük bulmacanı sildim, seni buradaki bütün oyunlardan çıkardım.",
  "called.starting": "{players}, oyun başlamak üzere!",
  "lobby.tooManyWaiting":
    "O zaman yalnızca {seats} kişilik yer kalır, ama {players} kişi katıldı. Daha büyük bir seçenek seç.",
  "lobby.full": "Bu oyun dolu. Bir sonrakine katılabilirsin.",
  "pause.notAllowed":
    "Oyunu yalnızca ev sahibi ya da bir moderatör duraklatabilir veya sürdürebilir.",
  "pause.already": "Oyun zaten duraklatıldı.",
  "pause.notPaused": "Oyun duraklatılmadı. Oynamaya devam!",
  "pause.isPaused":
    "Oyun duraklatıldı. Ev sahibi ya da bir moderatör **Sürdür** düğmesine basınca oynayabilirsin.",
  "host.packLanguage":
    "Bu paketin kendi dili var: {language}. `language` seçeneğini kaldır; o, kendi yazdığın bulmacalar içindir.",
  "pause.inDm": "⏸️ **Duraklatıldı.** Devam etmek istediğinde Sürdür düğmesine bas.",
};
