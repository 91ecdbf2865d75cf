import { once } from "node:events";
import { get, type IncomingMessage } from "node:http";
import { createInterface } from "node:readline";
import type { Frame } from "../../src/screen/protocol.ts";

/** A viewer without a browser: it follows a page's address and keeps the frames that come. */
export async function openStream(url: string, headers = {}) {
  const request = get(`${url}/events`, { headers, agent: false }).on("error", () => {});
  const [response] = (await once(request, "response")) as [IncomingMessage];
  const frames: Frame[] = [];
  const lines = createInterface(response).on("error", () => {});
  lines.on("line", (line) => line && frames.push(JSON.parse(line.slice("data: ".length))));

  /** Resolves to the latest frame, once it passes the test. */
  async function until(isWanted: (frame: Frame) => unknown = () => true) {
    for (;;) {
      const frame = frames.at(-1);
      if (frame && isWanted(frame)) return frame;
      await once(lines, "line", { signal: AbortSignal.timeout(15_000) }).catch(() => {
        throw new Error(`No frame passed ${isWanted}. The last: ${JSON.stringify(frames.at(-1))}`);
      });
    }
  }
  await until();
  return { frames, until, response, close: () => request.destroy() };
}
