import type { Server as HttpServer } from "node:http";
import type { Duplex } from "node:stream";
import { type WebSocket, WebSocketServer } from "ws";
import { shardOf } from "./clock.ts";
import type { StandIn } from "./stand-in.ts";
import { append } from "./waiting.ts";
import { userJson } from "./world/user.ts";

const Op = {
  dispatch: 0,
  heartbeat: 1,
  identify: 2,
  resume: 6,
  reconnect: 7,
  invalid: 9,
  hello: 10,
  ack: 11,
};
const IGNORED_OPS = [3, 4, 8];
const GUILDS = 1 << 0;
const GUILD_MESSAGES = 1 << 9;
const PRIVILEGED = (1 << 1) | (1 << 8) | (1 << 15);
const REPLAY_LIMIT = 2000;
const SERVERS_PER_SHARD = 2500;
const SENDS_PER_MINUTE = 120;
const IDENTIFIES_PER_DAY = 1000;
const DAY_MS = 86_400_000;
const RESUME_PATH = "/resume";

interface Session {
  id: string;
  shard: number;
  shardCount: number;
  intents: number;
  sequence: number;
  /** The latest frames, for a resume. */
  sent: string[];
  socket: WebSocket | undefined;
}

export class Gateway {
  /** Every accepted identify. */
  readonly identifies: { shard: number; shardCount: number; intents: number; at: number }[] = [];
  /** Every try at connecting, accepted or not. */
  readonly connections: { address: "main" | "resume"; at: number }[] = [];
  /** Addresses that answer 503. */
  readonly unavailable = new Set<"main" | "resume">();
  /** Follows every READY with op 9. */
  invalidatesSessions = false;
  /** What is left of the day's identifies. One more than that resets the token. */
  identifiesLeft = IDENTIFIES_PER_DAY;
  resumes = 0;
  heartbeats = 0;
  readonly #discord: StandIn;
  readonly #sessions = new Map<string, Session>();
  readonly #sockets = new WebSocketServer({ noServer: true });
  readonly #wires = new WeakMap<WebSocket, Duplex>();
  #repeats = 0;
  #dayEndsAt: number | undefined;
  /** Connections that await their greeting while the gateway is down. */
  #held: WebSocket[] | undefined;

  constructor(discord: StandIn) {
    this.#discord = discord;
  }

  get url() {
    return this.#discord.origin.replace("http", "ws");
  }

  /** The sessions that are connected now. */
  get sessions() {
    return [...this.#sessions.values()].filter((session) => session.socket);
  }

  attach(server: HttpServer) {
    server.on("upgrade", (request, connection, head) => {
      const address = request.url?.startsWith(RESUME_PATH) ? "resume" : "main";
      this.connections.push({ address, at: this.#discord.clock.now() });
      if (this.unavailable.has(address)) {
        connection.on("error", () => {}).end("HTTP/1.1 503 Service Unavailable\r\n\r\n");
        return;
      }
      this.#sockets.handleUpgrade(request, connection, head, (socket) => {
        // A killed bot resets its connection, and "close" follows.
        socket.on("error", () => {});
        this.#wires.set(socket, connection);
        if (!/[?&]v=10\b/.test(request.url ?? "")) this.#refuse(socket, 4012, "wrong version");
        else if (this.#held) this.#held.push(socket);
        else this.#greet(socket);
      });
    });
  }

  /** As `GET /gateway/bot` reports it. */
  sessionStartLimit() {
    const now = this.#discord.clock.now();
    this.#dayEndsAt ??= now + DAY_MS;
    if (now >= this.#dayEndsAt) {
      this.#dayEndsAt = now + DAY_MS;
      this.identifiesLeft = IDENTIFIES_PER_DAY;
    }
    return {
      total: IDENTIFIES_PER_DAY,
      remaining: this.identifiesLeft,
      reset_after: this.#dayEndsAt - now,
      max_concurrency: this.#discord.options.maxConcurrency || 16,
    };
  }

  /** Sends op 7, which asks a bot to reconnect and resume. */
  requestReconnect() {
    for (const { socket } of this.sessions) if (socket) send(socket, Op.reconnect, null);
  }

  stop() {
    for (const socket of this.#sockets.clients) socket.terminate();
  }

  /** Delivers each of the next `count` events twice. */
  duplicateNext(count = 1) {
    this.#repeats = count;
  }

  /** Drops the connections. With `stayDown`, no new one is greeted until `restore`. */
  drop({ resume = true, stayDown = false, shard = undefined as number | undefined } = {}) {
    if (stayDown) this.#held ??= [];
    for (const session of this.#sessions.values()) {
      if (shard === undefined || shard === session.shard) {
        this.#disconnect(session, resume ? 4000 : 4009, resume);
      }
    }
  }

  restore() {
    for (const socket of this.#held ?? []) this.#greet(socket);
    this.#held = undefined;
  }

  /** Leaves the connections open, but lets nothing through either way until `thaw`. */
  freeze({ stayDown = false, shard = undefined as number | undefined } = {}) {
    if (stayDown) this.#held ??= [];
    for (const { socket, shard: its } of this.sessions) {
      if (!socket || socket.isPaused || (shard !== undefined && shard !== its)) continue;
      socket.pause();
      this.#wires.get(socket)?.cork();
    }
  }

  /** Delivers all that frozen connections held, both ways. */
  thaw() {
    for (const socket of this.#sockets.clients) {
      if (!socket.isPaused) continue;
      this.#wires.get(socket)?.uncork();
      socket.resume();
    }
    this.restore();
  }

  /** Ends every session with a close code, by default the fatal one for a bad token. */
  close(code = 4004) {
    for (const session of this.#sessions.values()) this.#disconnect(session, code, false);
  }

  /** Sends an event to the sessions of a server's shard, and returns the connections it took. */
  dispatch(serverId: string, event: string, data: object) {
    const intent = event.startsWith("MESSAGE_") ? GUILD_MESSAGES : GUILDS;
    const sessions = [...this.#sessions.values()].filter(
      (it) =>
        shardOf(serverId, it.shardCount) === it.shard &&
        (event === "INTERACTION_CREATE" || it.intents & intent),
    );
    const twice = sessions.length > 0 && this.#repeats > 0;
    if (twice) this.#repeats -= 1;
    for (const session of sessions) {
      this.#emit(session, event, data);
      if (twice) this.#emit(session, event, data);
    }
    return sessions.flatMap(({ socket }) => (socket && !socket.isPaused ? socket : []));
  }

  /** Resolves once each bot has read what was sent to it, or after a second if one is stuck. */
  async roundTrip() {
    const ping = ({ socket }: Session) =>
      new Promise<void>((resolve) => {
        const finish = () => {
          clearTimeout(timer);
          socket?.off("pong", finish).off("close", finish);
          resolve();
        };
        const timer = setTimeout(finish, 1000);
        socket?.setMaxListeners(0).on("pong", finish).on("close", finish).ping();
      });
    await Promise.all(this.sessions.filter(({ socket }) => !socket?.isPaused).map(ping));
  }

  #disconnect(session: Session, code: number, resumable: boolean) {
    session.socket?.close(code);
    session.socket = undefined;
    if (!resumable) this.#sessions.delete(session.id);
  }

  #emit(session: Session, event: string, data: object) {
    session.sequence += 1;
    const frame = JSON.stringify({ op: Op.dispatch, t: event, s: session.sequence, d: data });
    append(session.sent, frame, REPLAY_LIMIT);
    session.socket?.send(frame);
  }

  #refuse(socket: WebSocket, code: number, mistake: string) {
    this.#discord.violations.push(`Gateway closed with ${code}: ${mistake}`);
    socket.close(code, mistake);
  }

  #greet(socket: WebSocket) {
    socket.on("close", (code) => {
      const session = this.#sessionOn(socket);
      if (!session) return;
      session.socket = undefined;
      if (code === 1000 || code === 1001) this.#sessions.delete(session.id);
    });
    let sentAt: number[] = [];
    socket.on("message", (frame) => {
      const now = this.#discord.clock.now();
      sentAt = [...sentAt.filter((at) => now - at < 60_000), now];
      if (sentAt.length > SENDS_PER_MINUTE) return this.#refuse(socket, 4008, "too many sends");
      try {
        this.#receive(socket, String(frame));
      } catch {
        this.#refuse(socket, 4002, "unreadable frame");
      }
    });
    send(socket, Op.hello, { heartbeat_interval: 41_250 });
  }

  #sessionOn(socket: WebSocket) {
    return this.sessions.find((session) => session.socket === socket);
  }

  #receive(socket: WebSocket, frame: string) {
    const { op, d: data } = JSON.parse(frame);
    if (op === Op.heartbeat) this.heartbeats += 1;
    if (op === Op.heartbeat) send(socket, Op.ack, null);
    else if (IGNORED_OPS.includes(op)) return;
    else if (op !== Op.identify && op !== Op.resume) this.#refuse(socket, 4001, "unknown opcode");
    else if (this.#sessionOn(socket)) this.#refuse(socket, 4005, "already authenticated");
    else if (data.token?.replace(/^Bot /, "") !== this.#discord.token) socket.close(4004);
    else if (op === Op.resume) this.#resume(socket, data.session_id, data.seq);
    else this.#identify(socket, data.intents, data.shard ?? [0, 1]);
  }

  #identify(socket: WebSocket, intents: number, [shard, shardCount]: [number, number]) {
    const { servers, botUser, clock } = this.#discord;
    if (!Number.isInteger(intents) || intents < 0) return this.#refuse(socket, 4013, "bad intents");
    if (intents & PRIVILEGED) return this.#refuse(socket, 4014, "privileged intent");
    if (![shard, shardCount].every(Number.isInteger) || shard < 0 || shard >= shardCount) {
      return this.#refuse(socket, 4010, "invalid shard");
    }
    const own = servers.filter((it) => it.hasBot && shardOf(it.id, shardCount) === shard);
    if (own.length > SERVERS_PER_SHARD) return this.#refuse(socket, 4011, "sharding required");
    if (this.#isTooSoon(shard)) {
      this.#discord.violations.push(`Shard ${shard} identified too soon for max_concurrency`);
      return send(socket, Op.invalid, false);
    }
    if (this.sessionStartLimit().remaining === 0) {
      this.#discord.token = "reset";
      return this.#refuse(socket, 4004, "too many identifies in a day");
    }
    this.identifiesLeft -= 1;

    for (const old of this.#sessions.values()) {
      const replaced = old.shard === shard || old.shardCount !== shardCount;
      if (replaced && !old.socket) this.#sessions.delete(old.id);
    }
    this.identifies.push({ shard, shardCount, intents, at: clock.now() });
    const id = clock.snowflake();
    const session = { id, shard, shardCount, intents, sequence: 0, sent: [], socket };
    this.#sessions.set(id, session);
    this.#emit(session, "READY", {
      v: 10,
      user: userJson(botUser),
      application: { id: botUser.id, flags: 0 },
      guilds: own.map((server) => ({ id: server.id, unavailable: true })),
      session_id: id,
      resume_gateway_url: this.url + RESUME_PATH,
      shard: [shard, shardCount],
    });
    for (const server of own) {
      if (server.available && intents & GUILDS) this.#emit(session, "GUILD_CREATE", server.wire());
    }
    if (this.invalidatesSessions) {
      this.#sessions.delete(id);
      send(socket, Op.invalid, false);
    }
  }

  #isTooSoon(shard: number) {
    const { options, clock } = this.#discord;
    const lanes = options.maxConcurrency;
    const last = this.identifies.findLast((it) => it.shard % lanes === shard % lanes);
    return lanes > 0 && last !== undefined && clock.now() - last.at < 5000;
  }

  #resume(socket: WebSocket, sessionId: string, lastSeen: number) {
    const session = this.#sessions.get(sessionId);
    if (!session || session.sequence - lastSeen > session.sent.length) {
      return send(socket, Op.invalid, false);
    }
    const missed = session.sequence - lastSeen;
    if (!(missed >= 0)) return this.#refuse(socket, 4007, "invalid sequence");
    session.socket?.terminate();
    session.socket = socket;
    this.resumes += 1;
    for (const frame of session.sent.slice(session.sent.length - missed)) socket.send(frame);
    this.#emit(session, "RESUMED", {});
  }
}

function send(socket: WebSocket, op: number, data: unknown) {
  socket.send(JSON.stringify({ op, d: data, s: null, t: null }));
}
