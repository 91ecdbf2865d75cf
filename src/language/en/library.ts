export const library = {
  "library.unknownCategory":
    "The pack **{name}** has no category called **{category}**. Some that it has: {examples}.",
  "library.bundledHosting":
    "You can host only this server’s own packs. To play **{name}**, use `/wof start`.",
  "library.nothingToDeal":
    "None of those puzzles is free: each is being played elsewhere, or was written by one of the players. Pick another pack or category.",
} as const;
