export const anywhere = {
  "permission.privateReplies":
    "Discord shows my replies here only to you, so nobody else could see the board. `/wof play` has games for one.",
  "board.awaitingPress": "The game is taking a break. Press a button to carry on.",
} as const;
