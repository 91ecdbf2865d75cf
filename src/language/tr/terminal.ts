import type { terminal as english } from "../en/terminal.ts";
import type { Translation } from "../message.ts";

export const terminal: Translation<typeof english> = {
  "console.wheelFile": "Çark dosyası (hazır çark için Enter):",
  "console.puzzleFile": "Bulmaca dosyası (hazır paket için Enter):",
  "console.noSuchFile": "Böyle bir dosya yok. Adı ve klasörü kontrol et.",
  "console.folder": "Bu bir klasör. İçindeki bir dosyayı belirt.",
  "console.denied": "Okuma izni yok. Dosyayı kimlerin okuyabildiğini kontrol et.",
  "console.overLimit": "Dosya {limit} MB sınırını aşıyor. Parçalara böl.",
  "console.unreadable": "Dosya okunamadı ({cause}).",
  "console.unopened": "{name} açılamadı.",
  "console.remarks":
    "{name} yüklendi ama notlar ya da atlanan satırlar var. Görmek için wof check kullan.",
  "console.whichReading": "{name} nasıl okunsun?",
  "console.tookReading": "{name} şöyle okundu: {layout}. Ayrıntılar için wof check kullan.",
  "console.uselessWheel":
    "{mode} modunda {wedge} kullanılmaz, bu çarkta da başka bir şey yok. Başka bir çark seç.",
  "console.noPerson": "Oyunda bir insan olmalı. Yalnızca bilgisayarlar için wof simulate kullan.",
  "console.seats": "{mode} modu {asked} değil, {most, number} kişiliktir.",
  "console.seatRange":
    "{mode} modu {asked} kişiyle değil, {fewest} ile {most, number} kişi arasında oynanır.",
  "console.computersCount": "Buna {count, number} bilgisayar dahil.",
  "console.addSeats": "--players ile daha çok ad yaz ya da --computers 1 ekle.",
  "console.dropSeats": "--players ya da --computers sayısını azalt.",
  "console.yourName": "Adın:",
  "console.playerName": "{number}. oyuncunun adı:",
  "console.noGame": "Oyun başlatılmadı.",
  "console.choose": "Seç (0-{last}):",
  "console.notOnMenu": "0 ile {last} arasında bir sayı yaz.",
  "console.letter": "Harf:",
  "console.answer": "Cevabın:",
  "console.yes": "evet",
  "console.no": "hayır",
  "console.yesOrNo": "{yes} ya da {no} yaz.",
};
