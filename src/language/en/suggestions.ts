export const suggestions = {
  "about.wof.suggest": "Suggest a puzzle of your own for this server",
  "about.review": "Review members’ puzzles (for admins and the host role)",
  "suggest.thanks":
    "Thanks! **{phrase}**, with the hint **{category}**, is waiting for review. If it’s approved, you’ll be named when someone solves it, but you can’t play it yourself.",
  "suggest.repeat": "You’ve already suggested **{phrase}**. It’s still waiting for review.",
  "suggest.memberFull":
    "You already have {most, number} puzzles waiting. Send this one again once one of them has been reviewed.",
  "suggest.serverFull":
    "This server already has {most, number} puzzles waiting. Send yours again once an admin has reviewed some.",
  "suggest.obscene": "That puzzle has a word that I won’t post. Change it and try again.",
  "suggest.onlyInServers":
    "Suggestions are for a server’s own pack. To play your puzzles here, use `/wof host`.",
  "daily.ownPuzzle":
    "Today’s puzzle is one that you wrote, so sit back and watch! Your streak is safe until tomorrow.",
  "review.next":
    "From **{name}** ({count, number} waiting)\nHint: **{category}**\nAnswer: **{phrase}**",
  "review.approve": "Approve",
  "review.edit": "Edit",
  "review.reject": "Reject",
  "review.later": "Later",
  "review.rejected": "Rejected.",
  "review.edited": "Changed. Approve it if it’s right now.",
  "review.gone": "That suggestion has already been dealt with or changed.",
  "review.empty": "No puzzles are waiting. Members can send theirs with `/wof suggest`.",
  "review.waiting": "Members’ puzzles waiting for `/wof-admin review`: {count, number}.",
  "review.notAllowed":
    "Only members with **Manage Server** or this server’s host role can review. You can send a puzzle with `/wof suggest`.",
  "forget.credits": "Approved suggestions stay in the game, without your name.",
} as const;
