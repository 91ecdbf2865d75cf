/** Where an interaction comes from, as its `context` says. */
export const Context = { server: 0, botDm: 1, otherDm: 2 };
