const BITS = {
  KickMembers: 1n,
  Administrator: 3n,
  ManageChannels: 4n,
  ManageGuild: 5n,
  ViewChannel: 10n,
  SendMessages: 11n,
  ManageMessages: 13n,
  EmbedLinks: 14n,
  AttachFiles: 15n,
  ReadMessageHistory: 16n,
  MentionEveryone: 17n,
  Connect: 20n,
  ManageRoles: 28n,
  UseApplicationCommands: 31n,
  ManageThreads: 34n,
  SendMessagesInThreads: 38n,
  UseExternalApps: 50n,
};
const EVERYTHING = (1n << 51n) - 1n;

export type Permission = keyof typeof BITS;

export function bitsOf(names: Permission[]) {
  if (names.includes("Administrator")) return EVERYTHING;
  return names.reduce((bits, name) => bits | (1n << BITS[name]), 0n);
}

export function allows(bits: bigint, name: Permission) {
  return ((bits >> BITS[name]) & 1n) === 1n;
}

/** All that an application without a bot in the server can be told that it may do. */
export const WITHOUT_BOT = bitsOf(["EmbedLinks", "AttachFiles", "MentionEveryone"]);

/** What everyone, the bot included, may do until a test says otherwise. */
export const ORDINARY = bitsOf([
  "ViewChannel",
  "SendMessages",
  "SendMessagesInThreads",
  "EmbedLinks",
  "AttachFiles",
  "ReadMessageHistory",
  "Connect",
  "UseApplicationCommands",
  "UseExternalApps",
]);
