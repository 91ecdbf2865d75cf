/**
 * How a file was read, or why it was refused. {text} is a piece of the file. {option} is
 * what to type, such as `--separator tab` or `separator:tab`. {format} is a name such as CSV,
 * and {names} a list of quoted texts. Keep category, phrase and value in English where
 * they are JSON keys or values of an option.
 */
export const reader = {
  "report.puzzles": "{name}: {count, plural, one {# puzzle} other {# puzzles}}",
  "report.wheel": "{name}: {count, plural, one {# wedge} other {# wedges}}",
  "report.layout": "Layout: {layout}",
  "report.language": "Language: {language}",
  "report.note": "Note: {note}",
  "report.categories": "{count, plural, one {# category} other {# categories}}: {names}",
  "report.sample": "Some of its puzzles (hint / phrase):",
  "report.wedges": "Wedges: {wedges}",
  "report.skipped": "Skipped {count, plural, one {# bad row} other {# bad rows}}:",
  "report.refused": "{name} was not loaded:",
  "report.badRows":
    "{name} was not loaded. It has {count, plural, one {# bad row} other {# bad rows}}:",
  "report.firstTen": "(the first 10 follow)",
  "report.line": "line {line}: {problem}",
  "report.sheet": 'Sheet "{sheet}": {problem}',
  "report.skippable": "Fix the file, or use {option} to load the rest.",
  "report.unsure": "This reading is a guess, so check that it looks right.",
  "report.others": "Other ways to read it:",
  "report.nameWedge": "To say what an unknown wedge is, use an option such as {option}.",

  // Each of these follows "Layout:". {layout} is another of them.
  "layout.base": "category:phrase lines",
  "layout.reversed": "phrase:category lines",
  "layout.list": "one phrase per line",
  "layout.headings": "category headings with phrases under them",
  "layout.sets": "{size} lines per puzzle, hint on line {category}, phrase on line {phrase}",
  "layout.fields": "{format}, every field is a phrase",
  "layout.byCategory": "{format}, a column for each category",
  "layout.byRow": "{format}, a row for each category",
  "layout.columns":
    "{format}{header, select, yes { with a header} no { with no header} other {}}, hints in {category}, phrases in {phrase}",
  "layout.oneColumn":
    "{format}{header, select, yes { with a header} no { with no header} other {}}, phrases in {phrase}",
  "layout.column": "column {number}",
  "layout.json": "JSON lists of phrases",
  "layout.sheets": "xlsx, sheets {names}",
  "layout.wedgeLines": "one wedge per line",
  "layout.wedgeList": "a list of wedges",
  "layout.wedgeCounts": "wedges, each with how many there are",
  "layout.wedgeRecords": "wedges with named fields",
  "layout.counted": "{layout}, with a count",
  "layout.headed": "{layout}, skipping the header",
  "layout.swapped": "{layout}, with hint and phrase swapped",
  "layout.rest": "{layout}, extra separators kept as text",
  "layout.lineBreak": '{layout}, "{mark}" read as a space',
  "layout.encoding": "{layout}, read as {encoding}",
  "layout.skipping": "{layout}, bad rows left out: {count, number}",

  // Notes on a file that was loaded.
  "read.leftOut": "These were not read: {names}.",
  "read.repeats":
    "Dropped {count, plural, one {# repeated phrase} other {# repeated phrases}}: {names}.",
  "read.packHint": 'With no category, the hint is the pack’s name: "{text}".',
  "read.plainHint": "Puzzle",
  "read.guessedEncoding":
    "The encoding was guessed as {encoding}. If letters look wrong, name another, as in {option}.",

  // Faults of a whole file.
  "read.tooLarge":
    "The file is {size, number} MB and the limit is {limit, number} MB. Split it into smaller files.",
  "read.unknownLanguage": '"{text}" is not a known language. Use one of: {known}.',
  "read.empty": "The file is empty: it has no puzzles or wedges. Add at least one.",
  "read.binary":
    "This file holds binary data, or text in an encoding that could not be recognised. Save it as UTF-8 text or .xlsx.",
  "read.format":
    "{format} files cannot be loaded. Save the list as plain text, CSV, JSON or .xlsx.",
  "read.image":
    "This file is a {format} image, which cannot be loaded. Type its text into a text file.",
  "read.archive":
    "This file is a zip archive or another compressed file. Unpack it and load the file inside.",
  "read.oldOffice":
    "This is an old Excel (.xls) or Word (.doc) file, or one with a password. Save it as .xlsx or CSV, with no password.",
  "read.damaged":
    "This workbook (or zip archive) is damaged or incomplete. Open it and save it again as .xlsx or CSV.",
  "read.code":
    "This looks like a program’s source code. Copy the list alone into a text file. If each line is a phrase, use {option}.",
  "read.wheel": "This file looks like a wheel, not puzzles. Give it with {option} instead.",
  "read.unknownEncoding":
    '"{text}" is not a known encoding. Use a name such as utf-8, utf-16le or windows-1250.',
  "read.manyPuzzles":
    "The file has more than {limit, number} puzzles, which is the most that a pack can hold. Split it into smaller files.",
  "read.manyRows":
    "The file has over {limit, number} rows, which is the limit. Split it into smaller files.",
  "read.longLine":
    "This line is too long: the limit is {limit, number} characters. Put one entry on each line.",
  "read.unpacked":
    "The workbook is too large: unpacked, it is over the limit of {limit, number} MB. Save the sheet as CSV.",
  "read.manyCells":
    "The workbook spans over {limit, number} cells. Delete stray cells far from the table, or save the sheet as CSV.",
  "read.jsonSize":
    "The JSON is too deep or too large: the depth limit is {depth, number} levels, and the size limit {values, number} values. Use a flat, shorter list.",
  "read.jsonSyntax":
    'This is not valid JSON at "{text}". Check its commas, brackets, backslashes and straight double quotes.',
  "read.jsonEnds":
    "This is not valid JSON: it ends before its brackets are closed. Check that the file is whole.",
  "read.jsonShape":
    'This JSON does not show which texts are the phrases and which are the hints. Use a list of objects that each have a "category" and a "phrase".',
  "read.wrongCount":
    "The first line says {stated, number}, but the file has {count, plural, one {# puzzle line} other {# puzzle lines}} after it. Correct that number or delete it.",
  "read.badColumns":
    '"{text}" does not describe columns. List them in order: phrase for the phrases, category for the hints, and - for a column to skip. For example: {option}.',
  "read.emptyColumn":
    "Column {number} should hold the phrases, but it is empty. Check the columns and the separator.",
  "read.absentSeparator":
    "No line has the separator that {option} names. Correct the option or leave it out.",

  // Faults of one row, or of typed text.
  "read.noPhrase": "The phrase is missing. Add one.",
  "read.noCategory": 'The category is missing for "{text}". Add one.',
  "read.noColon":
    '"{text}" has no colon, so its category or phrase is missing. Write category:phrase.',
  "read.longPhrase":
    'The phrase "{text}" is too long: {length, number} characters, limit {limit, number}. Shorten it.',
  "read.longCategory":
    'The category "{text}" is too long: {length, number} characters, limit {limit, number}. Shorten it.',
  "read.garbled": '"{text}" is garbled by a wrong encoding. Retype it, or save the file as UTF-8.',
  "read.formulaError": "{text} is a spreadsheet’s formula error. Retype it.",
  "read.noLetter": 'The phrase "{text}" has no letter to call. Write it out in words.',
  "read.otherAlphabet":
    '"{text}" is in letters that cannot be called in {language}. Rewrite it, or choose another language.',
  "read.script":
    '"{text}" is in {script, select, Han {Chinese} Kana {Japanese} Hangul {Korean} Arabic {Arabic} Hebrew {Hebrew} Thai {Thai} Devanagari {Devanagari} other {another}} script, which the game has no alphabet for. Use Latin, Greek or Cyrillic letters.',
  "read.typedCount":
    "Write 1 to {limit, number} puzzles, one per line. To give a hint, put it first with a colon, as in Animal: Polar bear.",
  "read.typedRepeat": '"{text}" repeats an earlier phrase. Remove it.',
  "read.openQuote": "A quotation mark opens a field and is not closed. Close it or remove it.",
  "read.extraField":
    "This row has {fields, plural, one {# field} other {# fields}} where {width, number} are expected. Remove the extra separator, or put the text that holds it in double quotes.",
  "read.spill":
    '"{text}" may be the end of the phrase, or a field of its own. Put the phrase in double quotes.',
  "read.loneCategory":
    '"{text}" seems to have a category (before a colon, tab or |), but most lines have none. Give every line a category, or use {option} if the whole line is the phrase.',
  "read.oddEntry":
    "This entry is not the same kind of value as the others. Write it as they are written.",
  "read.keyTwice": "This entry has a key twice. Remove one.",

  // Wheels. {value} is a number as the file has it.
  "wheel.puzzles":
    "This file looks like puzzles, not a wheel. Give it as the puzzles, without {option}.",
  "wheel.jsonShape":
    'This JSON is not one whole list of wedges. Use a single list, such as [500, 1000, "bankrupt"].',
  "wheel.many": "The wheel has more than {limit, number} wedges, which is the limit. Remove some.",
  "wheel.manyAmounts":
    "The wheel has {count, number} different amounts and the limit is {limit, number}. Use fewer.",
  "wheel.countOrWedge":
    "{value} is ambiguous: it could be a count, with {count, plural, one {# entry} other {# entries}} after it, or a ${value} wedge. Delete the count, or write ${value} for the wedge.",
  "wheel.missing": "The wedge is missing. Add its amount, or remove it.",
  "wheel.unknown": '"{text}" is not a known wedge. Use an amount such as 500, or one of: {known}.',
  "wheel.badAnswer": '"{text}" does not say what a wedge is. Write it as in {option}.',
  "wheel.badAmount":
    '"{text}" is not a positive whole amount of up to ${limit, number}. Correct it.',
  "wheel.badCount": 'The count "{text}" is not a whole number. Correct it.',
  "wheel.notOne": '"{text}" gives two amounts for one wedge. Keep only one of them.',
  "layout.split": 'text split at "{mark}"',
  "read.tooHeavy":
    "The file has too many cells to read. Delete the columns that you don't need, or split it into smaller files.",
} as const;
