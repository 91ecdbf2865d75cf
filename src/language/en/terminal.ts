/** The console game. Options such as --players, and commands such as wof check, stay English. */
export const terminal = {
  "console.wheelFile": "Wheel file (Enter for the bundled one):",
  "console.puzzleFile": "Puzzle file (Enter for the bundled one):",
  "console.noSuchFile": "There is no such file. Check the name and the folder.",
  "console.folder": "This is a folder. Name a file inside it.",
  "console.denied": "You don't have permission to read that file.",
  "console.overLimit": "The file is over the limit of {limit} MB. Split it up.",
  "console.unreadable": "The file could not be read ({cause}).",
  "console.unopened": "{name} could not be opened.",
  "console.remarks": "{name} was loaded with notes or skipped rows. To see them, use wof check.",
  "console.whichReading": "Which is the right way to read {name}?",
  "console.tookReading": "{name} was read as: {layout}. To see more, use wof check.",
  "console.uselessWheel":
    "{mode} can't use {wedge}, and this wheel has nothing else. Choose another wheel.",

  "console.noPerson": "A game needs a person. For computers alone, use wof simulate.",
  "console.seats": "{mode} has {most, plural, one {# seat} other {# seats}}, not {asked}.",
  "console.seatRange":
    "{mode} has {fewest} to {most, plural, one {# seat} other {# seats}}, not {asked}.",
  "console.computersCount": "That includes {count, plural, one {# computer} other {# computers}}.",
  "console.addSeats": "Name more --players, or add --computers 1.",
  "console.dropSeats": "Lower --players or --computers.",
  "console.yourName": "Your name:",
  "console.playerName": "Name of player {number}:",
  "console.noGame": "No game was started.",

  "console.choose": "Choose 0-{last}:",
  "console.notOnMenu": "Type a number from 0 to {last}.",
  "console.letter": "Letter:",
  "console.answer": "Your answer:",
  // One word each, in lower case. They must begin with different letters, which can be typed.
  "console.yes": "yes",
  "console.no": "no",
  "console.yesOrNo": "Type {yes} or {no}.",
} as const;
