import { onTestFinished } from "vitest";
import type { Move } from "../../src/engine/actions.ts";
import { MODES } from "../../src/engine/modes/index.ts";
import { newPuzzle } from "../../src/engine/puzzle.ts";
import type { Language, ModeName } from "../../src/engine/vocabulary.ts";
import type { ServerSettings } from "../../src/games/server/settings.ts";
import { serveScreens } from "../../src/screen/watch.ts";
import { InFlight } from "../../src/support/in-flight.ts";
import { createLog } from "../../src/support/log.ts";
import { openServer, SERVER } from "../games/test-server.ts";
import { memoryStore } from "../store/memory.ts";
import { freePort } from "../support/ports.ts";

export const PLACE = { scopeId: SERVER, channelId: "main" };

export interface Casting {
  mode: ModeName;
  names: string[];
  hint: string;
  phrase: string;
  language?: Language;
  teams?: number;
  host?: string;
}

/** A channel's games with the screen's server beside them, in this process. No clock runs. */
export async function watchedChannel(options = {}, store = memoryStore()) {
  const server = openServer(store);
  const { matches, screenLinks } = server;
  const port = await freePort();
  const deps = { ...server, log: createLog("silent"), inFlight: new InFlight(() => {}) };
  const stop = await serveScreens(
    { host: "127.0.0.1", port, isOurs: () => true, ...options },
    deps,
  );
  onTestFinished(stop);

  const origin = `http://127.0.0.1:${port}`;
  const linkTo = async (place = PLACE, parentId: string | null = null) =>
    `${origin}/${await screenLinks.secretFor(place, parentId)}`;
  const view = () => matches.peek(PLACE)?.game;
  const timeUp = () => matches.dispatch({ place: PLACE, type: "timeUp" });
  const join = (name: string) =>
    matches.dispatch({ ...server.from(name), type: "lobby", move: "join" });
  const onTurn = () => {
    const { seats = [], turn, mover = 0 } = view() ?? {};
    return seats[turn ?? -1]?.members[mover]?.name ?? "";
  };

  /** A lobby for the shortest game of its mode, in which every puzzle is the same. */
  function openLobby({ mode, names, hint, phrase, language = "en", teams, host }: Casting) {
    const { puzzlesNeeded, seating } = MODES[mode];
    const puzzles = Array(puzzlesNeeded(1)).fill(newPuzzle(hint, phrase, language));
    const seats = seating === "open" || teams ? null : names.length;
    const options = { mode, seats, teams, countdownMs: 60_000, typed: { puzzles, language } };
    const by = host ? server.from(host) : { place: PLACE };
    return matches.dispatch({ ...by, type: "start", options });
  }

  return {
    ...server,
    ...{ origin, port, linkTo, view, timeUp, join, onTurn, openLobby },
    stopServer: stop,
    configure: (changed: Partial<ServerSettings>) =>
      server.transactions.run(SERVER, (transaction) =>
        server.settings.change(transaction, changed),
      ),
    async begin(casting: Casting) {
      await openLobby(casting);
      for (const name of casting.names) await join(name);
      if (!view()) await timeUp();
    },
    /** Whoever is on turn spins until they may call a letter, and calls it. */
    async call(letters: string) {
      const play = (move: Move) => server.move(onTurn(), move);
      for (const letter of letters) {
        while (view()?.phase.kind === "menu") await play({ type: "spin" });
        if (view()?.phase.kind !== "letter") return;
        const isFreeVowel = !view()?.pickable.includes(letter);
        await play({ type: "letter", letter: isFreeVowel ? (view()?.pickable[0] ?? "") : letter });
      }
    },
  };
}
