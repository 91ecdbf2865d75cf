import type { anywhere as english } from "../en/anywhere.ts";
import type { Translation } from "../message.ts";

export const anywhere: Translation<typeof english> = {
  "permission.privateReplies":
    "Discord burada yanıtlarımı yalnızca sana gösteriyor, bu yüzden panoyu başka kimse göremez. `/wof play` içinde tek kişilik oyunlar var.",
  "board.awaitingPress": "Oyun molada. Devam etmek için bir düğmeye bas.",
  "bot.onlyWhereAdded":
    "Bu yalnızca beni eklemiş bir sunucuda çalışır. Burada oynamak için `/wof play` kullan.",
};
