/** The admins' commands, the library and the settings. */
export const admin = {
  // Each "about." message describes a command or an option, in at most 100 characters.
  "about.admin": "Manage this server's puzzles, wheels and settings",
  "about.admin.load": "Load a puzzle file, a wheel file or both, as the server's defaults",
  "about.admin.load.puzzles": "Puzzles as text, CSV, JSON or xlsx",
  "about.admin.load.wheel": "A wheel file: amounts, and wedges such as BANKRUPT",
  "about.admin.load.name": "What to call it (default: the file's name)",
  "about.admin.load.replace": "Overwrite one that has the same name",
  "about.admin.load.skip_bad": "Skip bad rows instead of rejecting the whole file",
  "about.admin.load.swap": "Swap the category and the phrase",
  "about.admin.load.encoding": "The file's text encoding, such as windows-1250",
  "about.admin.load.separator": "What separates the fields: any text, or tab",
  // The words in the example are typed in English.
  "about.admin.load.columns": "The fields in order, such as category,phrase or -,phrase,category",
  "about.admin.load.header": "Whether line 1 is a header",
  "about.admin.load.language": "The puzzles’ language, which decides their alphabet",
  "about.admin.load.hidden":
    "Hide the files from everyone without Manage Server, and keep the current defaults",
  "about.admin.add": "Add one puzzle to a pack",
  "about.admin.add.category": "The hint",
  "about.admin.add.phrase": "The answer",
  // "custom" is a name, and stays as it is.
  "about.admin.add.puzzles": "The pack to add it to (default: custom)",
  "about.admin.drop": "Take one puzzle out of a pack",
  "about.admin.drop.puzzles": "The puzzle pack (default: the server's)",
  "about.admin.reset": "Clear this server’s standings, or one member’s",
  "about.admin.reset.member": "Whose standings (default: everyone’s)",
  "about.admin.list": "List this server's packs and wheels",
  "about.admin.use": "Choose the pack or wheel that new games use",
  "about.admin.use.puzzles": "The pack to use",
  "about.admin.use.wheel": "The wheel to use",
  "about.admin.export": "Get a pack or wheel as a file",
  "about.admin.export.puzzles": "The pack to export",
  "about.admin.export.wheel": "The wheel to export",
  "about.admin.remove": "Remove a pack or wheel from this server",
  "about.admin.remove.puzzles": "The pack to remove",
  "about.admin.remove.wheel": "The wheel to remove",
  "about.admin.settings": "Show or change this server's settings",
  "about.admin.settings.turn_seconds": "Time for each move: 10 to 86400, or 0 for no clock",
  "about.admin.settings.timezone": "Time zone for the daily puzzle",
  "about.admin.settings.style": "Show the board as text or as a picture",
  "about.admin.settings.theme": "The picture’s colours",
  "about.admin.settings.animate": "Show each spin as a short animation beside the board",
  "about.admin.settings.language":
    "The language that I speak here, and play the built-in puzzles in",
  "style.text": "text",
  "style.picture": "picture",
  "theme.night": "night",
  "theme.day": "day",

  "admin.attachFile": "Attach a file as `puzzles`, `wheel` or both.",
  "admin.nameToUse": "Name the `puzzles` or the `wheel` to use. `/wof-admin list` shows them all.",
  "admin.nameToRemove":
    "Name the `puzzles` or the `wheel` to remove. `/wof-admin list` shows them all.",
  // Manage Server is one of Discord's permissions: use Discord's name for it.
  "admin.managersOnly": "You need **Manage Server** for that. Nothing was changed.",

  "library.loaded": "Loaded!",
  "library.loadedHidden.puzzles":
    "The pack **{name}** is hidden: only members with **Manage Server** can see it or start a game with it.",
  "library.loadedHidden.wheel":
    "The wheel **{name}** is hidden: only members with **Manage Server** can see it or start a game with it.",
  "library.done": "Done.",
  "library.removed": "Removed. Games in progress will carry on.",
  "library.defaultPack": "New games use the pack **{name}**.",
  "library.defaultWheel":
    "Classic now uses the wheel **{name}**. To use it in another mode, pick it in `/wof start`.",
  "library.ownWheels": "Each mode uses its own wheel.",
  "library.added":
    "Added **{phrase}**, with the hint **{category}**. The pack **{name}** has {count, plural, one {# puzzle} other {# puzzles}}.",
  "library.howToPlay": "To play it, pick it under `puzzles` in `/wof start`.",
  "library.dropped":
    "Dropped **{phrase}**. The pack **{name}** has {count, plural, one {# puzzle} other {# puzzles}} left. Games in progress will carry on.",
  "library.blocked":
    "It won't come up here again, starting with the next daily puzzle. To bring it back, use `/wof-admin add` on that pack.",
  // The list's headings, then what it says in brackets after each name.
  "library.packs": "PUZZLE PACKS",
  "library.wheels": "WHEELS",
  "library.puzzleCount": "{count, plural, one {# puzzle} other {# puzzles}}",
  "library.wedgeCount": "{count, plural, one {# wedge} other {# wedges}}",
  "library.blockedCount": "{count, number} blocked",
  "library.tagBundled": "bundled",
  "library.tagHidden": "hidden",
  "library.tagDefault": "default",
  "library.usage":
    "This server has {count, number} of {most, number} packs and wheels of its own, using {used} of {megabytes, number} MB.",

  "library.unknown":
    "{kind, select, wheel {This server has no wheel called **{name}**.} other {This server has no pack called **{name}**.}} Pick one of the suggestions as you type.",
  "library.gone":
    "{kind, select, wheel {That game's wheel has since been removed or replaced.} other {That game's pack has since been removed or replaced.}} Start afresh with `/wof start`.",
  "library.bundledName":
    "{kind, select, wheel {The wheel **{name}** is bundled, so it cannot be replaced.} other {The pack **{name}** is bundled, so it cannot be replaced.}} To load your own, give it another `name`.",
  "library.bundledRemoval":
    "{kind, select, wheel {The wheel **{name}** is bundled, so it cannot be removed.} other {The pack **{name}** is bundled, so it cannot be removed.}} Choose another default with `/wof-admin use`.",
  "library.nameInUse":
    "{kind, select, wheel {There is already a wheel called **{name}**, so nothing was changed.} other {There is already a pack called **{name}**, so nothing was changed.}} Set `replace` to overwrite it, or give another `name`.",
  "library.tooManyItems":
    "A server can keep {most, number} packs and wheels. Nothing was changed. Make room with `/wof-admin remove`.",
  "library.tooManyBytes":
    "A server can keep {megabytes, number} MB of packs and wheels. Nothing was changed. Make room with `/wof-admin remove`.",
  "library.tooManyBytesHeld":
    "A server can keep {megabytes, number} MB of packs and wheels. A replaced or removed pack counts until its last game ends. Nothing was changed. Make room with `/wof-admin remove`.",
  "library.hiddenDefault.puzzles":
    "The pack **{name}** is hidden, so it cannot be the default. Name it in `/wof start`, or load it again with `replace` and `hidden:False`.",
  "library.hiddenDefault.wheel":
    "The wheel **{name}** is hidden, so it cannot be the default. Name it in `/wof start`, or load it again with `replace` and `hidden:False`.",
  "library.bundledAddition":
    "The pack **{name}** is bundled, so you can only put back puzzles that were dropped from it. Leave out `puzzles` to add yours to `custom`.",
  "library.repeat": "The pack **{name}** already has **{phrase}**.",
  "library.packFull":
    "The pack **{name}** has reached the limit of {most, number} puzzles. Add to another.",
  "library.noSuchPhrase":
    "The pack **{name}** does not have **{phrase}**. Choose `puzzles` first, then pick one of the suggestions.",
  "library.lastPuzzle":
    "That's the last puzzle in the pack **{name}**, and a pack can't be empty. Nothing was changed.",

  "settings.saved": "Saved.",
  "settings.clockNote": "Games in progress get the new time limit from their next move.",
  "settings.zoneNote": "The time zone applies from the next daily puzzle.",
  "settings.languageNote": "The daily puzzle switches language tomorrow.",
  "settings.noClock": "no clock",
  // A choice of `language`, in at most 100 characters.
  "settings.autoLanguage": "Same as the server’s Discord language",
  "settings.badTurnSeconds":
    "`turn_seconds` must be from {shortest} to {longest}, or 0 for no clock. Nothing was changed.",
  "settings.unknownZone":
    "I don't know the time zone **{name}**. Pick one of the suggestions, such as `Europe/Paris`.",

  "preview.question": "**Does this look right?** Nothing is saved until you say so.",
  "preview.chooseAnother":
    "**That way of reading it does not work.** Pick another below. Nothing is saved yet.",
  "preview.unknownWedge":
    "I don’t know the wedge **{text}**. Tell me below what it is, or leave it out.",
  "preview.changed": "Something has changed since that preview, so please check it again.",
  "preview.replaces": "Saving will replace **{name}**.",
  "preview.nothingToReplace":
    "There is nothing called **{name}** to replace, so saving will add it as new.",
  "preview.hidden": "**{name}** will be hidden.",
  "preview.save": "Save",
  "preview.saveOnly": "Save, not as default",
  "preview.cancel": "Cancel",
  "preview.cancelled": "Cancelled. Nothing was saved.",
  "preview.expired":
    "This preview has expired or was already used. `/wof-admin list` shows what is saved, and `/wof-admin load` starts again.",
  "preview.notYours": "Only the person who uploaded this file can use its preview.",
  "select.reading.puzzles": "Read the puzzles another way…",
  "select.reading.wheel": "Read the wheel another way…",
  "select.language": "Change the puzzles’ language…",
  "select.wedge": "What is “{text}”?",
  "select.leaveOut": "Leave it out",
  "select.wedgesAgain": "Ask me about the unknown wedges again",

  "download.status": "The download failed (HTTP {status}). Attach it again.",
  "download.elsewhere": "I can only download files from Discord itself. Attach it again.",
  "download.failed": "The download failed. Try again in a moment.",
  "download.timedOut": "The download timed out. Try again in a moment.",
  "download.tooLarge":
    "The file is over the limit of {limit, number} MB. Split it into smaller files.",

  "files.busy":
    "I'm already working on {limit, number} of these for this server. Try again when they've finished.",
  "files.restarting": "I'm restarting, so I couldn't do that. Send it again in a moment.",
  "files.unchanged": "Nothing was changed. Fix that and try again.",
  "files.exported": "Here is the {kind, select, wheel {wheel} other {pack}} **{name}**.",
  "files.exportedPart": "Here is the pack **{name}**, part {part, number} of {parts, number}.",
} as const;
