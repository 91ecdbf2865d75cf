import type { platform as english } from "../en/platform.ts";
import type { Translation } from "../message.ts";

export const platform: Translation<typeof english> = {
  "bot.apology": "Lo siento, tuve un problema. Inténtalo de nuevo.",
  "bot.restarting":
    "Me estoy reiniciando. Tu partida está a salvo: inténtalo de nuevo en un momento.",
  "bot.noSuchCommand": "Ya no tengo ese comando. Consulta `/wof help`.",
  "bot.notAdded":
    "Eso solo funciona cuando me han añadido a este servidor. Aun así puedes jugar con `/wof play`. Alguien con el permiso Gestionar servidor puede añadirme con este enlace: {link}",
  "bot.storeDown":
    "Ahora mismo no puedo acceder a mi almacenamiento, así que eso no se confirmó. Lo anterior no se pierde. Inténtalo de nuevo en un momento: si llegó a hacerse, lo verás.",
  "bot.recordDamaged":
    "Lo que tengo guardado sobre esto está dañado y no puedo leerlo. Se ha conservado: avisa a quien gestiona el bot. Si es la partida de este canal, un moderador puede borrarla con `/wof stop`.",
  "bot.recordNewer":
    "Lo que tengo sobre esto lo guardó una versión más reciente del bot y no puedo leerlo. Se ha conservado: avisa a quien gestiona el bot. Si es la partida de este canal, un moderador puede borrarla con `/wof stop`.",
  "permission.ViewChannel": "**Ver canal**",
  "permission.Connect": "**Conectar**",
  "permission.SendMessages": "**Enviar mensajes**",
  "permission.SendMessagesInThreads": "**Enviar mensajes en hilos**",
  "permission.missing":
    "Necesito {permissions} en este canal para llevar una partida. Pide a un administrador que lo permita, o juega en otro canal.",
  "permission.privateThread":
    "No estoy en este hilo privado, así que no puedo llevar una partida aquí. Menciona a **@{bot}** en un mensaje para añadirme e inténtalo de nuevo.",
  "permission.attach":
    "Necesito el permiso **Adjuntar archivos** en este canal para enviar un archivo. Permítelo o usa otro canal.",
};
