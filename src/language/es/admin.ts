import type { admin as english } from "../en/admin.ts";
import type { Translation } from "../message.ts";

export const admin: Translation<typeof english> = {
  "about.admin": "Gestiona los paneles, las ruletas y los ajustes de este servidor",
  "about.admin.load":
    "Carga un archivo de paneles, uno de ruleta o ambos, como predeterminados del servidor",
  "about.admin.load.puzzles": "Paneles en texto, CSV, JSON o xlsx",
  "about.admin.load.wheel": "Casillas: cantidades, BANKRUPT, LOSE_TURN y las de La Feria",
  "about.admin.load.name": "Qué nombre ponerle (por defecto: el del archivo)",
  "about.admin.load.replace": "Sobrescribir el que tenga el mismo nombre",
  "about.admin.load.skip_bad": "Omitir las filas con errores en vez de rechazar el archivo",
  "about.admin.load.swap": "Intercambiar la categoría y la frase",
  "about.admin.load.encoding": "La codificación del archivo, como windows-1250",
  "about.admin.load.separator": "Lo que separa los campos: cualquier texto, o tab",
  "about.admin.load.columns": "Los campos en orden, como category,phrase o -,phrase,category",
  "about.admin.load.header": "Si la línea 1 es un encabezado",
  "about.admin.load.language": "El idioma de los paneles, que decide su alfabeto",
  "about.admin.load.hidden":
    "Reserva los archivos a quienes tengan Gestionar servidor, sin usarlos por defecto",
  "about.admin.add": "Añade un panel a un paquete",
  "about.admin.add.category": "La pista",
  "about.admin.add.phrase": "La respuesta",
  "about.admin.add.puzzles": "El paquete al que añadirlo (por defecto: custom)",
  "about.admin.drop": "Quita un panel de un paquete",
  "about.admin.drop.puzzles": "El paquete de paneles (por defecto: el del servidor)",
  "about.admin.reset": "Borra los resultados de este servidor, o los de un miembro",
  "about.admin.reset.member": "De quién son los resultados (por defecto: de todos)",
  "about.admin.list": "Muestra los paquetes y las ruletas de este servidor",
  "about.admin.use": "Elige el paquete o la ruleta de las partidas nuevas",
  "about.admin.use.puzzles": "El paquete que se usará",
  "about.admin.use.wheel": "La ruleta que se usará",
  "about.admin.export": "Descarga un paquete o una ruleta como archivo",
  "about.admin.export.puzzles": "El paquete que se exportará",
  "about.admin.export.wheel": "La ruleta que se exportará",
  "about.admin.remove": "Elimina un paquete o una ruleta de este servidor",
  "about.admin.remove.puzzles": "El paquete que se eliminará",
  "about.admin.remove.wheel": "La ruleta que se eliminará",
  "about.admin.settings": "Muestra o cambia los ajustes de este servidor",
  "about.admin.settings.turn_seconds": "Tiempo por jugada: de 10 a 86400, o 0 para jugar sin reloj",
  "about.admin.settings.timezone": "Zona horaria del reto diario",
  "about.admin.settings.style": "Mostrar el tablero como texto o como imagen",
  "about.admin.settings.theme": "Los colores de la imagen",
  "about.admin.settings.animate": "Mostrar cada giro con una breve animación junto al tablero",
  "about.admin.settings.language": "El idioma de los mensajes públicos y de los paneles de serie",
  "style.text": "texto",
  "style.picture": "imagen",
  "theme.night": "noche",
  "theme.day": "día",
  "admin.attachFile": "Adjunta un archivo en `puzzles`, en `wheel` o en ambos.",
  "admin.nameToUse":
    "Indica en `puzzles` o `wheel` qué quieres usar. `/wof-admin list` lo muestra todo.",
  "admin.nameToRemove":
    "Indica en `puzzles` o `wheel` qué quieres eliminar. `/wof-admin list` lo muestra todo.",
  "admin.managersOnly": "Para eso necesitas el permiso **Gestionar servidor**. No se cambió nada.",
  "library.loaded": "¡Carga completada!",
  "library.loadedHidden.puzzles":
    "El paquete **{name}** está oculto: solo quienes tengan el permiso **Gestionar servidor** pueden verlo o iniciar una partida con él.",
  "library.loadedHidden.wheel":
    "La ruleta **{name}** está oculta: solo quienes tengan el permiso **Gestionar servidor** pueden verla o iniciar una partida con ella.",
  "library.done": "Listo.",
  "library.removed": "Se eliminó. Las partidas en curso continúan.",
  "library.defaultPack": "Las partidas nuevas usan el paquete **{name}**.",
  "library.defaultWheel":
    "El modo Clásico usa la ruleta **{name}**. Para usarla en otro modo, indícala en `/wof start`.",
  "library.ownWheels": "Cada modo usa su propia ruleta.",
  "library.added":
    "Se añadió **{phrase}**, con la pista **{category}**. El paquete **{name}** tiene {count, plural, one {# panel} other {# paneles}}.",
  "library.howToPlay":
    "Para jugar con ese paquete, indícalo en la opción `puzzles` de `/wof start`.",
  "library.dropped":
    "Se quitó **{phrase}**. En el paquete **{name}** {count, plural, one {queda # panel} other {quedan # paneles}}. Las partidas en curso continúan.",
  "library.blocked":
    "Queda bloqueado en este servidor a partir del próximo reto diario. Para recuperarlo, usa `/wof-admin add` con ese paquete.",
  "library.packs": "PAQUETES DE PANELES",
  "library.wheels": "RULETAS",
  "library.puzzleCount": "{count, plural, one {# panel} other {# paneles}}",
  "library.wedgeCount": "{count, plural, one {# casilla} other {# casillas}}",
  "library.blockedCount": "{count, plural, one {# bloqueado} other {# bloqueados}}",
  "library.tagBundled": "de serie",
  "library.tagHidden": "oculto",
  "library.tagDefault": "por defecto",
  "library.usage":
    "Paquetes y ruletas propios de este servidor: {count, number} de {most, number}, con {used} de {megabytes, number} MB en uso.",
  "library.unknown":
    "{kind, select, wheel {Este servidor no tiene ninguna ruleta llamada **{name}**.} other {Este servidor no tiene ningún paquete llamado **{name}**.}} Elige una de las sugerencias mientras escribes.",
  "library.gone":
    "{kind, select, wheel {La ruleta de esa partida se eliminó o se reemplazó.} other {El paquete de esa partida se eliminó o se reemplazó.}} Empieza de nuevo con `/wof start`.",
  "library.bundledName":
    "{kind, select, wheel {La ruleta **{name}** viene de serie y no se puede reemplazar.} other {El paquete **{name}** viene de serie y no se puede reemplazar.}} Para cargar tu archivo, ponle otro `name`.",
  "library.bundledRemoval":
    "{kind, select, wheel {La ruleta **{name}** viene de serie y no se puede eliminar.} other {El paquete **{name}** viene de serie y no se puede eliminar.}} Cambia lo que se usa por defecto con `/wof-admin use`.",
  "library.nameInUse":
    "{kind, select, wheel {Ya hay una ruleta llamada **{name}**, así que no se cambió nada.} other {Ya hay un paquete llamado **{name}**, así que no se cambió nada.}} Activa `replace` para sobrescribir, o indica otro `name`.",
  "library.tooManyItems":
    "Un servidor puede guardar {most, number} paquetes y ruletas. No se cambió nada. Libera espacio con `/wof-admin remove`.",
  "library.tooManyBytes":
    "Un servidor puede guardar {megabytes, number} MB de paquetes y ruletas. No se cambió nada. Libera espacio con `/wof-admin remove`.",
  "library.tooManyBytesHeld":
    "Un servidor puede guardar {megabytes, number} MB de paquetes y ruletas. Un paquete reemplazado o eliminado cuenta hasta que termina su última partida. No se cambió nada. Libera espacio con `/wof-admin remove`.",
  "library.hiddenDefault.puzzles":
    "El paquete **{name}** está oculto y no puede ser el predeterminado. Indícalo en `/wof start`, o vuelve a cargarlo con `replace` y `hidden:False`.",
  "library.hiddenDefault.wheel":
    "La ruleta **{name}** está oculta, así que no puede usarse por defecto. Indícala en `/wof start`, o vuelve a cargarla con `replace` y `hidden:False`.",
  "library.bundledAddition":
    "El paquete **{name}** viene de serie y solo readmite los paneles que se le quitaron. Omite `puzzles` para añadir el tuyo a `custom`.",
  "library.repeat": "El paquete **{name}** ya contiene **{phrase}**.",
  "library.packFull":
    "El paquete **{name}** llegó al límite de {most, number} paneles. Añádelo a otro.",
  "library.noSuchPhrase":
    "El paquete **{name}** no contiene **{phrase}**. Elige primero `puzzles` y luego una de las sugerencias.",
  "library.lastPuzzle":
    "Es el último panel del paquete **{name}**, y un paquete no puede quedar vacío. No se cambió nada.",
  "settings.saved": "Guardado.",
  "settings.clockNote": "Las partidas en curso usarán este reloj desde su próxima jugada.",
  "settings.zoneNote": "La zona horaria se aplica desde el próximo reto diario.",
  "settings.languageNote": "El próximo reto diario ya usará este idioma.",
  "settings.noClock": "sin reloj",
  "settings.autoLanguage": "según el idioma del servidor en Discord",
  "settings.badTurnSeconds":
    "`turn_seconds` debe estar entre {shortest} y {longest}, o ser 0 para jugar sin reloj. No se cambió nada.",
  "settings.unknownZone":
    "No conozco la zona horaria **{name}**. Elige una de las sugerencias, como `Europe/Paris`.",
  "preview.question": "**¿Se ve bien?** No se guarda nada hasta que tú lo digas.",
  "preview.chooseAnother":
    "**Así no se puede leer el archivo.** Elige otra opción abajo. Aún no se ha guardado nada.",
  "preview.unknownWedge": "No conozco la casilla **{text}**. Dime abajo qué es, o déjala fuera.",
  "preview.changed": "Algo ha cambiado desde esa vista previa, así que revísala de nuevo.",
  "preview.replaces": "Al guardar se reemplazará **{name}**.",
  "preview.nothingToReplace":
    "No hay nada llamado **{name}** que reemplazar, así que al guardar se añadirá como nuevo.",
  "preview.hidden": "Se ocultará **{name}**.",
  "preview.save": "Guardar",
  "preview.saveOnly": "Guardar, no por defecto",
  "preview.cancel": "Cancelar",
  "preview.cancelled": "Cancelado. No se guardó nada.",
  "preview.expired":
    "Esta vista previa caducó o ya se usó. `/wof-admin list` muestra lo guardado, y con `/wof-admin load` empiezas de nuevo.",
  "preview.notYours": "Solo quien subió el archivo puede usar su vista previa.",
  "select.reading.puzzles": "Leer los paneles de otra forma…",
  "select.reading.wheel": "Leer la ruleta de otra forma…",
  "select.language": "Cambiar el idioma de los paneles…",
  "select.wedge": "¿Qué es «{text}»?",
  "select.leaveOut": "Dejarla fuera",
  "select.wedgesAgain": "Volver a preguntar por las casillas desconocidas",

  "download.status": "La descarga falló (HTTP {status}). Vuelve a adjuntarlo.",
  "download.elsewhere":
    "Su dirección no lleva a los servidores de archivos de Discord. Vuelve a adjuntarlo.",
  "download.failed": "La descarga falló. Inténtalo de nuevo en un momento.",
  "download.timedOut": "La descarga tardó demasiado. Inténtalo de nuevo en un momento.",
  "download.tooLarge":
    "El archivo supera el límite de {limit, number} MB. Divídelo en archivos más pequeños.",
  "files.busy":
    "Este servidor ya tiene {limit, number} de estas tareas en curso, que es el límite. Inténtalo de nuevo cuando terminen.",
  "files.restarting":
    "Me estoy reiniciando, así que eso no se hizo. Vuelve a enviarlo en un momento.",
  "files.unchanged": "No se cambió nada. Inténtalo de nuevo cuando esté corregido.",
  "files.exported": "Aquí tienes {kind, select, wheel {la ruleta} other {el paquete}} **{name}**.",
  "files.exportedPart":
    "Aquí tienes el paquete **{name}**, parte {part, number} de {parts, number}.",
};
