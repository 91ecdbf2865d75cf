import type { admin as english } from "../en/admin.ts";
import type { Translation } from "../message.ts";

export const admin: Translation<typeof english> = {
  "about.admin": "Bu sunucunun bulmacalarını, çarklarını ve ayarlarını yönet",
  "about.admin.load":
    "Sunucunun varsayılanı olarak bir bulmaca dosyası, çark dosyası ya da ikisini birden yükle",
  "about.admin.load.puzzles": "Metin, CSV, JSON ya da xlsx biçiminde bulmacalar",
  "about.admin.load.wheel": "Dilimler: tutarlar, BANKRUPT, LOSE_TURN ve Panayır dilimleri",
  "about.admin.load.name": "Verilecek ad (varsayılan: dosyanın adı)",
  "about.admin.load.replace": "Aynı adı taşıyanın üzerine yaz",
  "about.admin.load.skip_bad": "Dosyayı reddetmek yerine hatalı satırları atla",
  "about.admin.load.swap": "Kategori ile ifadenin yerini değiştir",
  "about.admin.load.encoding": "Dosyanın metin kodlaması, örneğin windows-1254",
  "about.admin.load.separator": "Alanları ayıran işaret: herhangi bir metin ya da tab",
  "about.admin.load.columns": "Sırasıyla alanlar, örneğin category,phrase ya da -,phrase,category",
  "about.admin.load.header": "İlk satırın başlık olup olmadığı",
  "about.admin.load.language": "Bulmacaların dili; alfabeyi bu belirler",
  "about.admin.load.hidden": "Dosyaları Sunucuyu Yönet izni olanlara ayır ve varsayılan yapma",
  "about.admin.add": "Bir pakete tek bulmaca ekle",
  "about.admin.add.category": "İpucu",
  "about.admin.add.phrase": "Cevap",
  "about.admin.add.puzzles": "Ekleneceği paket (varsayılan: custom)",
  "about.admin.drop": "Bir paketten tek bulmaca çıkar",
  "about.admin.drop.puzzles": "Bulmaca paketi (varsayılan: sunucununki)",
  "about.admin.reset": "Bu sunucunun ya da bir üyenin istatistiklerini sil",
  "about.admin.reset.member": "Kimin istatistikleri (varsayılan: herkesin)",
  "about.admin.list": "Bu sunucunun paketlerini ve çarklarını listele",
  "about.admin.use": "Yeni oyunlarda kullanılacak paketi ya da çarkı seç",
  "about.admin.use.puzzles": "Kullanılacak paket",
  "about.admin.use.wheel": "Kullanılacak çark",
  "about.admin.export": "Bir paketi ya da çarkı dosya olarak al",
  "about.admin.export.puzzles": "Dışa aktarılacak paket",
  "about.admin.export.wheel": "Dışa aktarılacak çark",
  "about.admin.remove": "Bu sunucudan bir paketi ya da çarkı kaldır",
  "about.admin.remove.puzzles": "Kaldırılacak paket",
  "about.admin.remove.wheel": "Kaldırılacak çark",
  "about.admin.settings": "Bu sunucunun ayarlarını göster ya da değiştir",
  "about.admin.settings.turn_seconds":
    "Hamle süresi: 10 ile 86400 saniye arası, süresiz oyun için 0",
  "about.admin.settings.timezone": "Günlük bulmacanın saat dilimi",
  "about.admin.settings.style": "Panoyu metin ya da resim olarak göster",
  "about.admin.settings.theme": "Resmin renkleri",
  "about.admin.settings.animate": "Her çevirişi panonun yanında kısa bir animasyonla göster",
  "about.admin.settings.language": "Herkese açık mesajların ve hazır bulmacaların dili",
  "style.text": "metin",
  "style.picture": "resim",
  "theme.night": "gece",
  "theme.day": "gündüz",
  "admin.attachFile": "`puzzles`, `wheel` ya da her ikisi için bir dosya ekle.",
  "admin.nameToUse":
    "Kullanılacak paketi `puzzles` ile ya da çarkı `wheel` ile belirt. `/wof-admin list` hepsini gösterir.",
  "admin.nameToRemove":
    "Kaldırılacak paketi `puzzles` ile ya da çarkı `wheel` ile belirt. `/wof-admin list` hepsini gösterir.",
  "admin.managersOnly": "Bunun için **Sunucuyu Yönet** izni gerekir. Hiçbir şey değişmedi.",
  "library.loaded": "Yüklendi!",
  "library.loadedHidden.puzzles":
    "**{name}** paketi gizli: yalnızca **Sunucuyu Yönet** izni olan üyeler onu görebilir ve onunla oyun başlatabilir.",
  "library.loadedHidden.wheel":
    "**{name}** çarkı gizli: yalnızca **Sunucuyu Yönet** izni olan üyeler onu görebilir ve onunla oyun başlatabilir.",
  "library.done": "Tamam.",
  "library.removed": "Kaldırıldı. Süren oyunlar devam eder.",
  "library.defaultPack": "Yeni oyunlarda **{name}** paketi kullanılır.",
  "library.defaultWheel":
    "Klasik modda **{name}** çarkı çevrilir. Başka bir modda kullanmak için `/wof start` komutunda adını belirt.",
  "library.ownWheels": "Her modda o modun kendi çarkı çevrilir.",
  "library.added":
    "**{phrase}** ifadesi **{category}** ipucuyla eklendi. **{name}** paketinde {count, number} bulmaca var.",
  "library.howToPlay": "Oynamak için `/wof start` komutunda `puzzles` olarak bu paketi seç.",
  "library.dropped":
    "**{phrase}** çıkarıldı. **{name}** paketinde {count, number} bulmaca kaldı. Süren oyunlar devam eder.",
  "library.blocked":
    "Bir sonraki günlük bulmacadan itibaren bu sunucuda engellendi. `/wof-admin add` ile aynı pakete eklersen geri gelir.",
  "library.packs": "BULMACA PAKETLERİ",
  "library.wheels": "ÇARKLAR",
  "library.puzzleCount": "{count, number} bulmaca",
  "library.wedgeCount": "{count, number} dilim",
  "library.blockedCount": "{count, number} tanesi engellendi",
  "library.tagBundled": "hazır",
  "library.tagHidden": "gizli",
  "library.tagDefault": "varsayılan",
  "library.usage":
    "Bu sunucunun kendi paketleri ve çarkları: {count, number}/{most, number}. Kullanılan alan: {used}/{megabytes, number} MB.",
  "library.unknown":
    "{kind, select, wheel {Bu sunucuda **{name}** adlı bir çark yok.} other {Bu sunucuda **{name}** adlı bir paket yok.}} Yazarken çıkan önerilerden birini seç.",
  "library.gone":
    "{kind, select, wheel {O oyunun çarkı kaldırılmış ya da değiştirilmiş.} other {O oyunun paketi kaldırılmış ya da değiştirilmiş.}} `/wof start` ile yeniden başla.",
  "library.bundledName":
    "{kind, select, wheel {**{name}** hazır bir çark olduğu için üzerine yazılamaz.} other {**{name}** hazır bir paket olduğu için üzerine yazılamaz.}} Kendininkini yüklemek için `name` ile başka bir ad ver.",
  "library.bundledRemoval":
    "{kind, select, wheel {**{name}** hazır bir çark olduğu için kaldırılamaz.} other {**{name}** hazır bir paket olduğu için kaldırılamaz.}} `/wof-admin use` ile başka bir varsayılan seç.",
  "library.nameInUse":
    "{kind, select, wheel {**{name}** adlı bir çark zaten var, bu yüzden hiçbir şey değişmedi.} other {**{name}** adlı bir paket zaten var, bu yüzden hiçbir şey değişmedi.}} Üzerine yazmak için `replace` seçeneğini aç ya da `name` ile başka bir ad ver.",
  "library.tooManyItems":
    "Bir sunucu en çok {most, number} paket ve çark saklayabilir. Hiçbir şey değişmedi. `/wof-admin remove` ile yer aç.",
  "library.tooManyBytes":
    "Bir sunucu en çok {megabytes, number} MB paket ve çark saklayabilir. Hiçbir şey değişmedi. `/wof-admin remove` ile yer aç.",
  "library.tooManyBytesHeld":
    "Bir sunucu en çok {megabytes, number} MB paket ve çark saklayabilir. Değiştirilen ya da kaldırılan bir paket, son oyunu bitene kadar yer kaplar. Hiçbir şey değişmedi. `/wof-admin remove` ile yer aç.",
  "library.hiddenDefault.puzzles":
    "**{name}** paketi gizli olduğu için varsayılan olamaz. `/wof start` komutunda adını belirt ya da `replace` ve `hidden:False` ile yeniden yükle.",
  "library.hiddenDefault.wheel":
    "**{name}** çarkı gizli olduğu için varsayılan olamaz. `/wof start` komutunda adını belirt ya da `replace` ve `hidden:False` ile yeniden yükle.",
  "library.bundledAddition":
    "**{name}** hazır bir paket; ona yalnızca kendisinden çıkarılan bulmacalar geri eklenebilir. Bulmacanı `custom` paketine eklemek için `puzzles` seçeneğini boş bırak.",
  "library.repeat": "**{name}** paketinde **{phrase}** zaten var.",
  "library.packFull":
    "**{name}** paketi {most, number} bulmacalık sınıra ulaştı. Başka bir pakete ekle.",
  "library.noSuchPhrase":
    "**{name}** paketinde **{phrase}** yok. Önce `puzzles` seçeneğini doldur, sonra önerilerden birini seç.",
  "library.lastPuzzle":
    "Bu, **{name}** paketindeki son bulmaca ve bir paket boş kalamaz. Hiçbir şey değişmedi.",
  "settings.saved": "Kaydedildi.",
  "settings.clockNote": "Süren oyunlarda yeni süre bir sonraki hamleden itibaren geçerli.",
  "settings.zoneNote": "Saat dilimi bir sonraki günlük bulmacadan itibaren geçerli.",
  "settings.languageNote": "Günlük bulmaca ertesi gün bu dile geçer.",
  "settings.noClock": "süresiz",
  "settings.autoLanguage": "sunucunun Discord diliyle aynı",
  "settings.badTurnSeconds":
    "`turn_seconds` {shortest} ile {longest} arasında ya da süresiz oyun için 0 olmalı. Hiçbir şey değişmedi.",
  "settings.unknownZone":
    "**{name}** diye bir saat dilimi bilmiyorum. Önerilerden birini seç, örneğin `Europe/Paris`.",
  "preview.question": "**Doğru görünüyor mu?** Sen onaylamadan hiçbir şey kaydedilmez.",
  "preview.chooseAnother":
    "**Dosya bu şekilde okunamıyor.** Aşağıdan başka bir seçenek seç. Henüz hiçbir şey kaydedilmedi.",
  "preview.unknownWedge":
    "**{text}** dilimini tanımıyorum. Aşağıdan ne olduğunu seç ya da dışarıda bırak.",
  "preview.changed": "O önizlemeden beri bir şeyler değişti, lütfen yeniden kontrol et.",
  "preview.replaces": "Kaydedersen **{name}** değiştirilecek.",
  "preview.nothingToReplace":
    "Değiştirilecek **{name}** adlı bir şey yok, bu yüzden kaydedersen yeni olarak eklenecek.",
  "preview.hidden": "**{name}** gizli olacak.",
  "preview.save": "Kaydet",
  "preview.saveOnly": "Kaydet, varsayılan yapma",
  "preview.cancel": "İptal",
  "preview.cancelled": "İptal edildi. Hiçbir şey kaydedilmedi.",
  "preview.expired":
    "Bu önizlemenin süresi dolmuş ya da zaten kullanılmış. `/wof-admin list` kayıtlı olanları gösterir, `/wof-admin load` ile baştan başlayabilirsin.",
  "preview.notYours": "Önizlemeyi yalnızca dosyayı yükleyen kişi kullanabilir.",
  "select.reading.puzzles": "Bulmacaları başka türlü oku…",
  "select.reading.wheel": "Çarkı başka türlü oku…",
  "select.language": "Bulmacaların dilini değiştir…",
  "select.wedge": "“{text}” nedir?",
  "select.leaveOut": "Dışarıda bırak",
  "select.wedgesAgain": "Bilinmeyen dilimleri yeniden sor",

  "download.status": "İndirme başarısız oldu (HTTP {status}). Dosyayı yeniden ekle.",
  "download.elsewhere":
    "Dosyanın adresi Discord’un kendi dosya sunucularına gitmiyor. Dosyayı yeniden ekle.",
  "download.failed": "İndirme başarısız oldu. Birazdan yeniden dene.",
  "download.timedOut": "İndirme zaman aşımına uğradı. Birazdan yeniden dene.",
  "download.tooLarge": "Dosya {limit, number} MB sınırını aşıyor. Daha küçük dosyalara böl.",
  "files.busy":
    "Bu sunucuda zaten böyle {limit, number} işlem sürüyor; sınır bu kadar. Bittiklerinde yeniden dene.",
  "files.restarting": "Yeniden başlatıldığım için bu işlem yapılmadı. Birazdan yeniden gönder.",
  "files.unchanged": "Hiçbir şey değişmedi. Sorunu giderince yeniden dene.",
  "files.exported": "İşte **{name}** {kind, select, wheel {çarkı} other {paketi}}.",
  "files.exportedPart": "İşte **{name}** paketi, bölüm {part, number}/{parts, number}.",
};
