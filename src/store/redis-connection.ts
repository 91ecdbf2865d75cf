import { randomUUID } from "node:crypto";
import { createClient, type RedisClientType } from "@keyv/redis";
import { messageOf } from "../support/error-message.ts";
import { SetupError } from "../support/setup-error.ts";
import { withTimeout } from "../support/timeout.ts";
import { NAMESPACE } from "./keyv.ts";

const CHECK_EVERY_MS = 250;
/** Far longer than TCP goes on trying to deliver what a closed connection left unsent. */
export const REVOCATION_SECONDS = 86_400;

/**
 * KEYS[1] is the session's revocation key. Each later key takes the next argument: "-" to remove
 * it, or "+" and its value. Unlike MULTI, a script can still remove keys when Redis is full.
 */
const WRITE_SCRIPT = `
if redis.call("EXISTS", KEYS[1]) == 1 then return redis.error_reply("ERR connection replaced") end
for i = 2, #KEYS do
  if ARGV[i - 1] == "-" then redis.call("DEL", KEYS[i])
  else redis.call("SET", KEYS[i], string.sub(ARGV[i - 1], 2)) end
end`;

/** One connection, from when it is made until it is replaced. */
export interface Session {
  client: RedisClientType;
  /** Once this key exists, Redis refuses writes from this session. */
  revocationKey: string;
  unansweredWrites: number;
}

/** Decides whether a session may write. A `SetupError` from it ends the connection for good. */
export interface ConnectionLock {
  acquire(session: Session, subscriber: RedisClientType): Promise<void>;
  confirm(client: RedisClientType, revocationKey: string): Promise<void>;
  onLost(error: SetupError): void;
}

/**
 * A connection that replaces itself when it drops or goes silent. A write left unanswered may
 * still be on its way, so the new connection revokes the old one before it serves anything.
 */
export class RedisConnection {
  readonly #url: string;
  readonly #timeoutMs: number;
  readonly #lock: ConnectionLock | undefined;
  /** The current session's clients. If one drops, all are replaced. */
  readonly #clients: RedisClientType[] = [];
  #session: Session | undefined;
  #timer: NodeJS.Timeout | undefined;
  #lastError: unknown = "it is closed";
  #closed = false;

  constructor(url: string, timeoutMs: number, lock?: ConnectionLock) {
    this.#lock = lock;
    this.#url = url;
    this.#timeoutMs = timeoutMs;
  }

  get client(): RedisClientType {
    return this.#readySession().client;
  }

  async open(): Promise<void> {
    await this.#connect();
    this.#checkSoon();
  }

  /** Sets and removes (where the value is undefined) all of the keys or none. */
  async write(keys: string[], values: (string | Uint8Array | undefined)[]): Promise<void> {
    const session = this.#readySession();
    const command = ["EVAL", WRITE_SCRIPT, String(keys.length + 1), session.revocationKey, ...keys];
    session.unansweredWrites++;
    try {
      await session.client.sendCommand([...command, ...values.map(scriptArgument)]);
    } finally {
      // On a connection that is still up, even a failure is Redis's answer.
      if (session.client.isReady) session.unansweredWrites--;
    }
  }

  close(): void {
    this.#closed = true;
    clearTimeout(this.#timer);
    this.#dropClients();
  }

  #workingSession(): Session | undefined {
    const works = this.#session?.client.isReady && this.#clients.every(({ isReady }) => isReady);
    return works ? this.#session : undefined;
  }

  #readySession(): Session {
    const session = this.#workingSession();
    if (session) return session;
    throw new Error(`Redis is not connected (${withoutSecrets(this.#lastError)}).`);
  }

  async #connect(): Promise<void> {
    this.#dropClients();
    const client = await this.#newClient();
    await withRedisTimeout(this.#revokeOldSession(client), this.#timeoutMs);
    const session = {
      client,
      revocationKey: `${NAMESPACE}-fence:${randomUUID()}`,
      unansweredWrites: 0,
    };
    // A client that has subscribed can do nothing else.
    await this.#lock?.acquire(session, await this.#newClient());
    this.#session = session;
  }

  async #newClient(): Promise<RedisClientType> {
    const client: RedisClientType = createClient({
      url: this.#url,
      disableOfflineQueue: true,
      socket: { connectTimeout: this.#timeoutMs, reconnectStrategy: false },
    });
    client.on("error", (error) => {
      this.#lastError = error;
    });
    this.#clients.push(client);
    const connectAndPing = async (): Promise<void> => {
      await client.connect();
      if (this.#closed) drop(client);
      await client.ping();
    };
    await withRedisTimeout(connectAndPing(), this.#timeoutMs);
    return client;
  }

  async #revokeOldSession(client: RedisClientType): Promise<void> {
    if (!this.#session) return;
    await this.#lock?.confirm(client, this.#session.revocationKey);
    if (this.#session.unansweredWrites)
      await client.setEx(this.#session.revocationKey, REVOCATION_SECONDS, "1");
  }

  #dropClients(): void {
    for (const client of this.#clients.splice(0)) drop(client);
  }

  #checkSoon(): void {
    if (!this.#closed) this.#timer = setTimeout(() => this.#check(), CHECK_EVERY_MS);
  }

  async #check(): Promise<void> {
    try {
      const session = this.#workingSession();
      if (session) {
        const pings = this.#clients.map((client) => client.ping());
        const answers = Promise.all([
          ...pings,
          this.#lock?.confirm(session.client, session.revocationKey),
        ]);
        await withRedisTimeout(answers, this.#timeoutMs);
      } else await this.#connect();
    } catch (error) {
      this.#lastError = error;
      this.#dropClients();
      if (error instanceof SetupError) {
        this.close();
        this.#lock?.onLost(error);
      }
    }
    this.#checkSoon();
  }
}

/** Redis quotes the arguments of a command that it does not know, even those of AUTH. */
export function withoutSecrets(error: unknown): string {
  return messageOf(error).replace(/, with args beginning with.*/s, "");
}

export function explainRedisError(storeName: string, error: unknown): SetupError {
  if (error instanceof SetupError) return error;
  const cause = withoutSecrets(error);
  return new SetupError(`Cannot use Redis at ${storeName} (${cause}). ${fixFor(cause)}`);
}

function fixFor(cause: string): string {
  if (/NOAUTH|WRONGPASS|AUTH /.test(cause)) return "Check the user and password in the URL.";
  if (/NOPERM|ACL/.test(cause)) return "Give its user the permissions in docs/storage.md.";
  if (cause.includes("LOADING")) return "Try again when it has loaded its data.";
  return "Check that it is running, and the URL's host, port and database number.";
}

function scriptArgument(value: string | Uint8Array | undefined): string | Buffer {
  if (value === undefined) return "-";
  return typeof value === "string" ? `+${value}` : Buffer.concat([Buffer.from("+"), value]);
}

function drop(client: RedisClientType): void {
  if (client.isOpen) client.destroy();
}

export function withRedisTimeout<T>(work: Promise<T>, milliseconds: number): Promise<T> {
  return withTimeout(
    work,
    milliseconds,
    () => new Error(`Redis did not answer within ${milliseconds} ms.`),
  );
}
