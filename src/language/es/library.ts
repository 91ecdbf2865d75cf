import type { library as english } from "../en/library.ts";
import type { Translation } from "../message.ts";

export const library: Translation<typeof english> = {
  "library.unknownCategory":
    "El paquete **{name}** no tiene la categoría **{category}**. Algunas de las que tiene: {examples}.",
  "library.bundledHosting":
    "Solo puedes presentar los paquetes propios de este servidor. Para jugar con **{name}**, usa `/wof start`.",
  "library.nothingToDeal":
    "No queda libre ninguno de esos paneles: se están jugando en otro sitio o los escribió alguien que juega. Elige otro paquete u otra categoría.",
};
