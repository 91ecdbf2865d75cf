import type { library as english } from "../en/library.ts";
import type { Translation } from "../message.ts";

export const library: Translation<typeof english> = {
  "library.unknownCategory":
    "**{name}** paketinde **{category}** diye bir kategori yok. Olanlardan bazıları: {examples}.",
  "library.bundledHosting":
    "Yalnızca bu sunucunun kendi paketlerini sunabilirsin. **{name}** ile oynamak için `/wof start` kullan.",
  "library.nothingToDeal":
    "Bu bulmacaların hiçbiri boşta değil: ya başka yerde oynanıyor ya da oyunculardan biri yazmış. Başka bir paket veya kategori seç.",
};
