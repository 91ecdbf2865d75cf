import net from "node:net";
import { Duplex } from "node:stream";
import { currentBot } from "./owner.ts";
import type { Patches } from "./patches.ts";

/** One end of a connection that never leaves the process, so no bytes are ever out of sight. */
class MemorySocket extends Duplex {
  peer: MemorySocket | undefined;
  bytesRead = 0;
  bytesWritten = 0;
  readonly #bot = currentBot.getStore();

  constructor() {
    super({ allowHalfOpen: false });
    this.#bot?.onDeath(() => this.peer?.receive((peer) => peer.push(null)));
  }

  /** Runs `event` on a later turn, as its owner's code. A dead bot hears nothing. */
  receive(event: (socket: this) => void) {
    currentBot.run(this.#bot, () =>
      setImmediate(() => {
        if (!this.destroyed && !this.#bot?.isDead) event(this);
      }),
    );
  }

  resetAndDestroy() {
    this.peer?.receive((peer) => peer.destroy(socketError("read", "ECONNRESET")));
    return this.destroy();
  }

  override _read() {}

  override _write(chunk: Buffer, _: string, done: () => void) {
    if (this.#bot?.isDead) return;
    const copy = Buffer.from(chunk);
    this.bytesWritten += copy.length;
    this.peer?.receive((peer) => {
      peer.bytesRead += copy.length;
      peer.push(copy);
    });
    done();
  }

  override _final(done: () => void) {
    this.peer?.receive((peer) => peer.push(null));
    done();
  }

  override _destroy(error: Error | null, done: (error: Error | null) => void) {
    this.peer?.receive((peer) => peer.push(null));
    done(error);
  }
}

for (const name of ["setNoDelay", "setKeepAlive", "setTimeout", "ref", "unref"]) {
  Object.assign(MemorySocket.prototype, {
    [name]() {
      return this;
    },
  });
}

function socketError(syscall: string, code: string) {
  return Object.assign(new Error(`${syscall} ${code}`), { syscall, code });
}

/** Connects clients to this process's own servers in memory, and refuses every other address. */
export function patchNetwork(patches: Patches) {
  const servers = new Map<net.Server, ReturnType<typeof currentBot.getStore>>();
  const { listen } = net.Server.prototype;
  patches.set(net.Server.prototype, {
    listen(this: net.Server, ...given: Parameters<typeof listen>) {
      const bot = currentBot.getStore();
      servers.set(this, bot);
      bot?.onDeath(() => this.close());
      return listen.apply(this, given);
    },
  });

  const connect = ({ host, port }: net.TcpNetConnectOpts) => {
    const client = new MemorySocket();
    const server = [...servers.keys()].find((it) => {
      const address = it.address() as net.AddressInfo | null;
      return address?.address === host && address?.port === Number(port);
    });
    if (server) {
      const accepted = currentBot.run(servers.get(server), () => new MemorySocket());
      [client.peer, accepted.peer] = [accepted, client];
      accepted.receive(() => server.emit("connection", accepted));
    }
    client.receive(() =>
      server ? client.emit("connect") : client.destroy(socketError("connect", "ECONNREFUSED")),
    );
    return client;
  };
  patches.set(net, { connect, createConnection: connect });
}
