import type { library as english } from "../en/library.ts";
import type { Translation } from "../message.ts";

export const library: Translation<typeof english> = {
  "library.unknownCategory":
    "O pacote **{name}** não tem a categoria **{category}**. Algumas que ele tem: {examples}.",
  "library.bundledHosting":
    "Você só pode apresentar os pacotes deste servidor. Para jogar com **{name}**, use `/wof start`.",
  "library.nothingToDeal":
    "Nenhum desses enigmas está livre: estão em jogo em outro lugar ou foram escritos por quem vai jogar. Escolha outro pacote ou outra categoria.",
};
