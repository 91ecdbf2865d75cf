export const LONG_AGO = "2024-01-01T00:00:00.000Z";

export interface User {
  id: string;
  /** The display name in servers. It differs from the user name, as a nickname does. */
  name: string;
  bot: boolean;
  /** The language of their app. Unset, it is that of the server. */
  locale?: string | undefined;
  /** They have added the application to their own account. */
  hasApp?: boolean;
}

export function userJson({ id, name, bot }: User) {
  const username = bot ? name : `user${id.slice(-6)}`;
  return { id, username, discriminator: "0", global_name: null, avatar: null, ...(bot && { bot }) };
}

/** Outside a server there is no nickname, so the name is the account's own. */
export function dmUserJson(user: User) {
  return { ...userJson(user), global_name: user.name };
}

export function memberJson({ name }: User) {
  return { nick: name, roles: [], joined_at: LONG_AGO, flags: 0, pending: false, avatar: null };
}
