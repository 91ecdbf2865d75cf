import type { Thinker } from "../computer/thinker.ts";
import type { Place } from "../games/request.ts";
import { createServices } from "../games/services.ts";
import type { Store } from "../store/store.ts";
import { InFlight } from "../support/in-flight.ts";
import type { Log } from "../support/log.ts";
import { BoardSync } from "./board/sync.ts";
import { Community } from "./community/community.ts";
import type { ServerApi } from "./community/server-api.ts";
import type { Channels } from "./delivery/sending.ts";
import type { Transport } from "./delivery/transport.ts";
import { BoardImages } from "./images/board-images.ts";
import type { ImageRenderer } from "./images/renderer.ts";
import type { Download } from "./interactions/attachments.ts";
import type { Bot } from "./interactions/context.ts";

/** Everything that reaches outside the main thread, so that a test can stand in for any of it. */
interface Dependencies {
  store: Store;
  log: Log;
  channels: Pick<Channels, "send" | "edit">;
  transport: Pick<Transport, "send">;
  servers: ServerApi;
  /** This process's part of Discord's global limit. */
  requestsPerSecond: number;
  download: Download;
  thinker: Pick<Thinker, "decide">;
  renderer: Pick<ImageRenderer, "paint" | "animate">;
  privacyUrl?: string | undefined;
  screenUrl?: string | undefined;
  hasBot(scopeId: string): boolean;
  onChannelGone(place: Place): void;
}

export function assembleBot(deps: Dependencies): Bot {
  const { log, servers, transport, download, privacyUrl, hasBot } = deps;
  const inFlight = new InFlight((error) => log.error({ error }, "Background work failed"));
  const services = createServices({ ...deps, inFlight });
  const images = new BoardImages({ ...deps, settings: services.settings });
  const boardSync = new BoardSync({ ...deps, ...services, images, inFlight });
  const community = new Community({ ...deps, ...services, inFlight });
  return {
    ...services,
    boardSync,
    images,
    servers,
    community,
    transport,
    download,
    inFlight,
    log,
    privacyUrl,
    screenUrl: deps.screenUrl,
    hasBot,
  };
}
