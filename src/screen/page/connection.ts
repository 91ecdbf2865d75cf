import { type Frame, HEARTBEAT_MS } from "../protocol.ts";

const RETRY_MS = { first: 500, longest: 5000 };

/**
 * Follows the server's frames for as long as the link works. It reconnects by itself, because an
 * EventSource gives up for good on an error page, such as a proxy's during a restart.
 */
export function follow(
  onFrame: (frame: Frame) => void,
  onConnected: (isConnected: boolean) => void,
  retryMs = RETRY_MS.first,
): void {
  const source = new EventSource(`${location.pathname}/events`);
  let [frames, watchdog] = [0, 0];
  const close = (): void => {
    source.close();
    clearTimeout(watchdog);
  };
  const retry = (): void => {
    close();
    onConnected(false);
    // A full server sends one frame and hangs up, so only a second shows that all was well.
    const waitMs = frames > 1 ? RETRY_MS.first : retryMs;
    const next = Math.min(2 * waitMs, RETRY_MS.longest);
    // The random part keeps a thousand pages from all coming back at one instant.
    setTimeout(() => follow(onFrame, onConnected, next), waitMs * (0.5 + Math.random()));
  };
  const expectMore = (): void => {
    clearTimeout(watchdog);
    watchdog = window.setTimeout(retry, 2 * HEARTBEAT_MS);
  };

  expectMore();
  source.onerror = retry;
  source.onmessage = ({ data }: MessageEvent<string>) => {
    const frame: Frame = JSON.parse(data);
    frames++;
    expectMore();
    onConnected(true);
    onFrame(frame);
    if (frame.state === "gone") close();
  };
}
