import type { reader as english } from "../en/reader.ts";
import type { Translation } from "../message.ts";

export const reader: Translation<typeof english> = {
  "report.puzzles": "{name}: {count, number} bulmaca",
  "report.wheel": "{name}: {count, number} dilim",
  "report.layout": "Düzen: {layout}",
  "report.language": "Dil: {language}",
  "report.note": "Not: {note}",
  "report.categories": "{count, number} kategori: {names}",
  "report.sample": "Bulmacalardan bazıları (ipucu / ifade):",
  "report.wedges": "Dilimler: {wedges}",
  "report.skipped": "{count, number} hatalı satır atlandı:",
  "report.refused": "{name} yüklenmedi:",
  "report.badRows": "{name} yüklenmedi. İçinde {count, number} hatalı satır var:",
  "report.firstTen": "(ilk 10 tanesi aşağıda)",
  "report.line": "satır {line}: {problem}",
  "report.sheet": '"{sheet}" sayfası: {problem}',
  "report.skippable": "Dosyayı düzelt ya da kalanını yüklemek için {option} kullan.",
  "report.unsure": "Bu okuma bir tahmin, doğru olup olmadığını kontrol et.",
  "report.others": "Dosyayı okumanın başka yolları:",
  "report.nameWedge":
    "Bilinmeyen bir dilimin ne olduğunu belirtmek için {option} gibi bir seçenek kullan.",
  "layout.base": "kategori:ifade satırları",
  "layout.reversed": "ifade:kategori satırları",
  "layout.list": "her satırda bir ifade",
  "layout.headings": "kategori başlıkları ve altlarında ifadeler",
  "layout.sets": "bulmaca başına {size} satır, ipucu {category}. satırda, ifade {phrase}. satırda",
  "layout.fields": "{format}, her alan bir ifade",
  "layout.byCategory": "{format}, her kategoriye bir sütun",
  "layout.byRow": "{format}, her kategoriye bir satır",
  "layout.columns":
    "{format}{header, select, yes { (başlıklı)} no { (başlıksız)} other {}}, ipuçları: {category}, ifadeler: {phrase}",
  "layout.oneColumn":
    "{format}{header, select, yes { (başlıklı)} no { (başlıksız)} other {}}, ifadeler: {phrase}",
  "layout.column": "sütun {number}",
  "layout.json": "JSON ifade listeleri",
  "layout.sheets": "xlsx, sayfalar: {names}",
  "layout.wedgeLines": "her satırda bir dilim",
  "layout.wedgeList": "dilim listesi",
  "layout.wedgeCounts": "dilimler, her biri adediyle",
  "layout.wedgeRecords": "alanları adlandırılmış dilimler",
  "layout.counted": "{layout}, adet bilgisiyle",
  "layout.headed": "{layout}, başlık satırı olmadan",
  "layout.swapped": "{layout}, sonra yerleri değiştirildi",
  "layout.rest": "{layout}, fazla ayırıcılar metinde kalır",
  "layout.lineBreak": "{layout}, “{mark}” boşluk olarak okunur",
  "layout.encoding": "{layout}, {encoding} olarak okunur",
  "layout.skipping": "{layout}, atlanan hatalı satır: {count, number}",
  "read.leftOut": "Şunlar okunmadı: {names}.",
  "read.repeats": "Yinelenen {count, number} ifade çıkarıldı: {names}.",
  "read.packHint": 'Kategori olmadığı için ipucu paketin adı oldu: "{text}".',
  "read.plainHint": "Bulmaca",
  "read.guessedEncoding":
    "Kodlama {encoding} olarak tahmin edildi. Harfler bozuk görünüyorsa başka bir kodlama belirt, örneğin {option}.",
  "read.tooLarge":
    "Dosya {size, number} MB, sınır ise {limit, number} MB. Daha küçük dosyalara böl.",
  "read.unknownLanguage": '"{text}" bilinen bir dil değil. Şunlardan birini kullan: {known}.',
  "read.empty": "Dosya boş: içinde bulmaca ya da dilim yok. En az bir tane ekle.",
  "read.binary":
    "Dosyada ikili veri ya da başka bir kodlamayla yazılmış metin var. UTF-8 metin ya da .xlsx olarak kaydet.",
  "read.format":
    "{format} dosyaları yüklenemez. Listeyi düz metin, CSV, JSON ya da .xlsx olarak kaydet.",
  "read.image":
    "Bu dosya bir {format} resmi olduğu için yüklenemez. İçindeki metni bir metin dosyasına yaz.",
  "read.archive": "Bu dosya zip ya da benzeri bir arşiv. Arşivi aç ve içindeki dosyayı yükle.",
  "read.oldOffice":
    "Bu, eski bir Excel (.xls) ya da Word (.doc) dosyası veya parolalı bir dosya. Parolasız .xlsx ya da CSV olarak kaydet.",
  "read.damaged":
    "Bu çalışma kitabı (ya da zip arşivi) bozuk veya eksik. Açıp .xlsx ya da CSV olarak yeniden kaydet.",
  "read.code":
    "Bu, bir programın kaynak koduna benziyor. Yalnızca listeyi bir metin dosyasına kopyala. Her satır bir ifadeyse {option} kullan.",
  "read.wheel": "Bu dosya bulmacalara değil, çarka benziyor. Dosyayı {option} ile ver.",
  "read.unknownEncoding":
    '"{text}" bilinen bir kodlama değil. Örneğin utf-8, utf-16le ya da windows-1254 kullan.',
  "read.manyPuzzles": "Dosya, paket başına {limit, number} bulmaca sınırını aşıyor. Dosyayı böl.",
  "read.manyRows": "Dosya {limit, number} satır sınırını aşıyor. Dosyayı böl.",
  "read.longLine": "Bu satır çok uzun: sınır {limit, number} karakter. Her satıra tek kayıt yaz.",
  "read.unpacked":
    "Çalışma kitabı çok büyük: açılmış hâli {limit, number} MB sınırını aşıyor. Sayfayı CSV olarak kaydet.",
  "read.manyCells":
    "Çalışma kitabı {limit, number} hücreden geniş bir alana yayılıyor. Tablodan uzakta kalmış hücreleri sil ya da sayfayı CSV olarak kaydet.",
  "read.jsonSize":
    "JSON çok derin ya da çok büyük: derinlik sınırı {depth, number} düzey, boyut sınırı {values, number} değer. Düz ve daha kısa bir liste kullan.",
  "read.jsonSyntax":
    'JSON şurada geçersiz: "{text}". Virgülleri, parantezleri, ters eğik çizgileri ve düz çift tırnakları kontrol et.',
  "read.jsonEnds":
    "JSON geçersiz: parantezleri kapanmadan bitiyor. Dosyanın eksiksiz olduğunu kontrol et.",
  "read.jsonShape":
    'Bu JSON dosyasında hangi metinlerin ifade, hangilerinin ipucu olduğu anlaşılmıyor. "category" ve "phrase" için birer metin içeren nesnelerden oluşan bir liste kullan.',
  "read.wrongCount":
    "Adet satırında {stated, number} yazıyor ama ardından {count, number} bulmaca satırı geliyor. Adedi düzelt ya da sil.",
  "read.badColumns":
    '"{text}" sütunları tanımlamıyor. Bir kez phrase, en çok bir kez category, atlanacak her sütun için de - yaz, örneğin {option}.',
  "read.emptyColumn":
    "İfadeler için sütun {number} belirtildi ama bu sütun boş. Sütunları ve ayırıcıyı kontrol et.",
  "read.absentSeparator":
    "{option} ile belirtilen ayırıcı hiçbir satırda yok. Düzelt ya da bu seçeneği kullanma.",
  "read.noPhrase": "İfade eksik. Bir ifade ekle.",
  "read.noCategory": '"{text}" için kategori eksik. Bir kategori ekle.',
  "read.noColon":
    '"{text}" içinde iki nokta yok; kategori ya da ifade eksik. Şu biçimde yaz: kategori:ifade.',
  "read.longPhrase":
    '"{text}" ifadesi çok uzun: {length, number} karakter, sınır {limit, number}. Kısalt.',
  "read.longCategory":
    '"{text}" kategorisi çok uzun: {length, number} karakter, sınır {limit, number}. Kısalt.',
  "read.garbled":
    '"{text}" yanlış kodlama yüzünden bozulmuş. Yeniden yaz ya da dosyayı UTF-8 olarak kaydet.',
  "read.formulaError": "{text} bir hesap tablosu formül hatası. Yeniden yaz.",
  "read.noLetter": '"{text}" ifadesinde söylenecek harf yok. Yazıyla yaz.',
  "read.otherAlphabet":
    '"{text}", {language} bir oyunda söylenemeyen harflerle yazılmış. Yeniden yaz ya da başka bir dil seç.',
  "read.script":
    '"{text}", {script, select, Han {Çin yazısıyla} Kana {Japon yazısıyla} Hangul {Kore yazısıyla} Arabic {Arap yazısıyla} Hebrew {İbrani yazısıyla} Thai {Tay yazısıyla} Devanagari {Devanagari yazısıyla} other {başka bir yazıyla}} yazılmış; oyunda bunun alfabesi yok. Latin, Yunan ya da Kiril harflerini kullan.',
  "read.typedCount":
    "Her satıra bir tane olmak üzere 1 ile {limit, number} arasında bulmaca yaz. İpucu vermek için onu iki noktayla başa koy, örneğin Hayvan: Kutup ayısı.",
  "read.typedRepeat": '"{text}" önceki bir ifadeyle aynı. Onu sil.',
  "read.openQuote": "Bir alanı açan tırnak işareti kapanmamış. Kapat ya da sil.",
  "read.extraField":
    "Bu satırda {width, number} yerine {fields, number} alan var. Fazla ayırıcıyı sil ya da onu içeren metni çift tırnak içine al.",
  "read.spill":
    '"{text}" ifadenin sonu da olabilir, ayrı bir alan da. İfadeyi çift tırnak içine al.',
  "read.loneCategory":
    'Çoğu satırın aksine "{text}" bir kategori içeriyor (iki nokta, sekme ya da | işaretinden önce). Her satıra kategori ver; tamamı ifadeyse {option} kullan.',
  "read.oddEntry": "Bu kayıt diğerleriyle aynı türde değil. Onlara benzet.",
  "read.keyTwice": "Bu kayıtta bir anahtar iki kez geçiyor. Birini sil.",
  "wheel.puzzles":
    "Bu dosya çarka değil, bulmacalara benziyor. {option} kullanmadan, bulmaca dosyası olarak ver.",
  "wheel.jsonShape":
    'Bu JSON tek ve bütün bir dilim listesi değil. Tutarlardan ve adlardan ya da "value" anahtarlı nesnelerden oluşan tek bir liste kullan.',
  "wheel.many": "Çark {limit, number} dilim sınırını aşıyor. Bazılarını çıkar.",
  "wheel.manyAmounts":
    "Çarkta {count, number} farklı tutar var, sınır ise {limit, number}. Daha az tutar kullan.",
  "wheel.countOrWedge":
    "{value} belirsiz: ardından {count, number} kayıt gelen bir adet de olabilir, ${value} dilimi de. Adedi sil ya da dilim için ${value} yaz.",
  "wheel.missing": "Dilim eksik. Tutarını ekle ya da dilimi sil.",
  "wheel.unknown":
    '"{text}" bilinen bir dilim değil. 500 gibi bir tutar ya da şunlardan birini kullan: {known}.',
  "wheel.badAnswer": "“{text}” bir dilimin ne olduğunu belirtmiyor. Şöyle yaz: {option}.",
  "wheel.badAmount":
    '"{text}" geçerli bir tutar değil: pozitif bir tam sayı ve en çok ${limit, number} olmalı. Düzelt.',
  "wheel.badCount": '"{text}" adedi tam sayı değil. Düzelt.',
  "wheel.notOne": "“{text}” tek bir dilim için iki tutar veriyor. Yalnızca birini bırak.",
  "layout.split": "“{mark}” ile ayrılmış metin",
  "read.tooHeavy":
    "Dosyada çok fazla hücre var. Gerekmeyen sütunları sil ya da dosyayı daha küçük dosyalara böl.",
};
