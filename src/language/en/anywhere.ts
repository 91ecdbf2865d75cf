export const anywhere = {
  "permission.privateReplies":
    "Discord shows my replies here only to you, so nobody else could see the board. `/wof play` has games for one.",
  "board.awaitingPress": "The game is taking a break. Press a button to carry on.",
  "bot.onlyWhereAdded":
    "That only works in a server that has added me. To play here, use `/wof play`.",
} as const;
