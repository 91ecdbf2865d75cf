/**
 * Times the standings on the SQLite store, in a small server and a large one, and prints what a
 * finished game writes. Every member has played today, so each season is as large as it can be.
 * Run `npm run build && npx tsx bench/standings.ts`.
 */
import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { drawBelow, seeded } from "../src/engine/random.ts";
import type { Request } from "../src/games/request.ts";
import { createServices, type Services } from "../src/games/services.ts";
import type { MemberResult } from "../src/games/standings/results.ts";
import type { League } from "../src/games/standings/stats.ts";
import { openStore } from "../src/store/open.ts";
import type { Change } from "../src/store/record.ts";
import type { Store } from "../src/store/store.ts";
import { InFlight } from "../src/support/in-flight.ts";
import { createLog } from "../src/support/log.ts";

const SIZES = [500, 10_000];
const CROWD = 500;
/** A Crowd is counted in one run of this many. */
const CROWD_EVERY = 10;
const WARM_UPS = 20;
const RUNS = 200;
const GAMES_EACH = 3;
const PLACE = { scopeId: "1", channelId: "2" };

interface Server extends Services {
  size: number;
  store: Store;
  samples: Map<string, number[]>;
}

const random = seeded("standings");
let requests = 0;

function requestFrom(index: number): Request {
  const member = { id: String(10n ** 18n + BigInt(index)), name: `Member ${index}`, level: null };
  return { id: `${++requests}`, place: PLACE, member };
}

function resultFor(index: number): MemberResult {
  const won = drawBelow(random, 3) === 0;
  const winnings = 50 * drawBelow(random, won ? 400 : 40);
  return { ...requestFrom(index).member, won, winnings, bestRound: winnings };
}

function rank(
  { standings, transactions }: Server,
  members: number[],
  league: League = "classic",
): Promise<void> {
  const results = members.map(resultFor);
  return transactions.run(PLACE.scopeId, (transaction) =>
    standings.count(transaction, league, results),
  );
}

/** Counts a game, and notes what that writes. */
async function weigh(
  server: Server,
  label: string,
  members: number[],
  league?: League,
): Promise<void> {
  const { store } = server;
  const commit = store.commit;
  let written: readonly Change[] = [];
  store.commit = (changes, options) => {
    written = changes;
    return commit.call(store, changes, options);
  };
  await time(server, `Counting ${label}`, () => rank(server, members, league));
  store.commit = commit;
  note(server, `Counting ${label}, records`, written.length);
  note(server, `Counting ${label}, KB`, JSON.stringify(written).length / 1024);
}

async function openServer(path: string, size: number): Promise<Server> {
  const store = await openStore(`sqlite://${path}`, { deadlineMs: 60_000 });
  const services = createServices({
    store,
    log: createLog("error"),
    inFlight: new InFlight(console.error),
    thinker: { decide: async () => null },
  });
  const server = { ...services, size, store, samples: new Map() };
  const everyone = [...Array(size).keys()];
  for (let game = 0; game < GAMES_EACH; game++) await rank(server, everyone);
  await rank(server, everyone, "crowd");
  return server;
}

function note({ samples }: Server, label: string, value: number): void {
  samples.set(label, [...(samples.get(label) ?? []), value]);
}

async function time<T>(server: Server, label: string, work: () => Promise<T>): Promise<T> {
  const [start, cpu] = [performance.now(), process.cpuUsage()];
  const result = await work();
  note(server, `${label}, ms`, performance.now() - start);
  const { user, system } = process.cpuUsage(cpu);
  note(server, `${label}, CPU ms`, (user + system) / 1000);
  return result;
}

/** Three members play a round of Classic, which the last of them solves. */
async function playGame(server: Server, first: number): Promise<void> {
  const { matches, repository, size } = server;
  const seats = [first, (first + 1) % size, (first + 2) % size];
  const guests = seats.slice(1).map((index) => requestFrom(index).member);
  await matches.dispatch({ ...requestFrom(first), type: "start", options: { guests, rounds: 1 } });
  const phrase = repository.peek(PLACE.channelId)?.match.game?.puzzle.phrase ?? "";
  for (const [seat, index] of seats.entries()) {
    const answer = seat === 2 ? phrase : "not the answer";
    const label = seat === 2 ? "The move that ends a game" : "Any other move";
    await time(server, label, () =>
      matches.dispatch({ ...requestFrom(index), type: "move", move: { type: "solve", answer } }),
    );
  }
  await weigh(server, "a game of three", seats);
}

async function sample(server: Server, run: number): Promise<void> {
  const { standings, housekeeping, size } = server;
  const index = drawBelow(random, size);
  const request = requestFrom(index);
  const { id } = request.member;
  const { top, own } = await time(server, "Leaderboard with the caller's rank", () =>
    standings.leaderboard(PLACE.scopeId, "classic", id),
  );
  if (top.length !== 10 || own?.outOf !== size) throw new Error("The leaderboard is wrong.");
  await time(server, "The month's leaderboard", () =>
    standings.leaderboard(PLACE.scopeId, "classic", id, "month"),
  );
  await time(server, "Stats", () => standings.of(PLACE.scopeId, id));
  await playGame(server, index);
  await time(server, "Forgetting a member", () => housekeeping.forgetMember(request));
  await rank(server, [index]);
  if (run % CROWD_EVERY !== 0) return;
  const crowd = Array.from({ length: CROWD }, (_, seat) => (index + seat * (size / CROWD)) % size);
  await weigh(server, `a Crowd of ${CROWD}`, crowd, "crowd");
}

function percentile(values: number[], share: number): string {
  return (values.toSorted((a, b) => a - b)[Math.floor(values.length * share)] ?? 0).toFixed(1);
}

const folder = mkdtempSync(join(tmpdir(), "wof-standings-"));
const servers: Server[] = [];
try {
  for (const size of SIZES) servers.push(await openServer(join(folder, `${size}.sqlite`), size));
  // The servers take turns, so that whatever else the machine is doing slows them alike.
  for (let run = -WARM_UPS; run < RUNS; run++) {
    for (const server of servers) {
      if (run === 0) server.samples.clear();
      await sample(server, run);
    }
  }
  console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}`);
  console.log(`Median (95th percentile) of ${RUNS}, or of ${RUNS / CROWD_EVERY} Crowds\n`);
  console.log(`| Ranked members | ${SIZES.map((n) => n.toLocaleString("en-US")).join(" | ")} |`);
  console.log(`|---|${"--:|".repeat(SIZES.length)}`);
  for (const label of servers[0]?.samples.keys() ?? []) {
    const cells = servers
      .map(({ samples }) => samples.get(label) ?? [])
      .map((values) => `${percentile(values, 0.5)} (${percentile(values, 0.95)})`);
    console.log(`| ${label} | ${cells.join(" | ")} |`);
  }
} finally {
  await Promise.all(servers.map(({ store }) => store.close()));
  rmSync(folder, { recursive: true });
}
