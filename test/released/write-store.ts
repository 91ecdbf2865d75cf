/** Writes a store with every kind of record: `npx tsx test/released/write-store.ts NEW_FILE`. */
import { existsSync } from "node:fs";
import { dmScopeOf } from "../../src/games/request.ts";
import { runIdOf } from "../../src/games/schedules/records.ts";
import { bundledPuzzles } from "../../src/packs/bundled.ts";
import { DAY } from "../../src/support/time.ts";
import {
  CHANNELS,
  COMMUNITY_CHANNELS as COMMUNITY,
  COMMUNITY_SERVER,
  DRAFT,
  from,
  GROUP_DM,
  NIGHT_CHANNELS as NIGHT,
  NIGHT_SERVER,
  openServices,
  PUZZLES,
  person,
  SERVER,
  WRITTEN_AT,
} from "./scenario.ts";

const [path] = process.argv.slice(2);
if (!path || existsSync(path)) throw new Error("Name a file that does not exist yet.");
Date.now = () => WRITTEN_AT;

const services = await openServices(path);
const { library, housekeeping, matches, hostDrafts, daily, start, move, solve, close } = services;
const kitchen = { kind: "puzzles", name: "Kitchen", entries: PUZZLES, language: "en" } as const;
const guests = [person("Bob")];
const spinForT = async (name: string, channelId: string) => {
  await move(name, channelId, { type: "spin" });
  await move(name, channelId, { type: "letter", letter: "T" });
};

await housekeeping.claim(SERVER, "900000000000000009");
await library.load(
  { scopeId: SERVER, isManager: true },
  [kitchen, { kind: "wheel", name: "Flat", entries: [500] }],
  { replace: false },
);
await housekeeping.configure(SERVER, {
  turnSeconds: 60,
  timeZone: "Europe/Paris",
  style: "picture",
});

await start(CHANNELS.spare, { guests, seats: 2, rounds: 1 });
await move("Ann", CHANNELS.spare, { type: "solve", answer: "wrong" });
await spinForT("Bob", CHANNELS.spare);
await solve("Bob", CHANNELS.spare);

await start(CHANNELS.lobby, { computers: 1 });
await start(CHANNELS.classic, { guests, computers: 1, level: "hard" });
await spinForT("Ann", CHANNELS.classic);
await move("Ann", CHANNELS.classic, { type: "spin" });
await start(CHANNELS.blitz, { mode: "blitz", guests });
await solve("Ann", CHANNELS.blitz);
await start(CHANNELS.solo, { mode: "solo", wheel: "Flat" });
await move("Ann", CHANNELS.solo, { type: "solve", answer: "wrong" });
await start(CHANNELS.show, { mode: "show", guests, seats: 2, rounds: 1 });
await move("Bob", CHANNELS.show, { type: "buzz" });

for (const name of ["Ann", "Bob", "Cat"]) {
  const request = from(name, CHANNELS.spare);
  const { id, revision, game } = (await daily.open(request)).attempt;
  const answer = name === "Ann" ? game.puzzle.phrase : "wrong";
  await daily.move({ ...request, expected: { gameId: id, revision } }, { type: "solve", answer });
}
await housekeeping.forgetMember(from("Cat", CHANNELS.spare));

const manager = { scopeId: NIGHT_SERVER, isManager: true };
await housekeeping.claim(NIGHT_SERVER, "900000000000000009");
await housekeeping.configure(NIGHT_SERVER, { theme: "day", animate: true, language: "pl" });
await housekeeping.resetStandings(NIGHT_SERVER, {
  id: "used",
  askedAt: WRITTEN_AT,
  memberId: null,
});
await library.load(
  manager,
  [kitchen, { kind: "wheel", name: "Spare", entries: ["EXTRA_TURN", "JACKPOT"] }],
  { replace: false },
);
await library.load(
  manager,
  [{ ...kitchen, name: "Secret", entries: PUZZLES.slice(0, 2), hidden: true }],
  {
    replace: false,
  },
);
await library.load(manager, [{ kind: "wheel", name: "Pot", entries: ["JACKPOT"] }], {
  replace: false,
});
await library.load(manager, [{ kind: "wheel", name: "Flat", entries: [500] }], { replace: false });

await start(NIGHT.finished, { mode: "fair", guests, seats: 2, rounds: 1, wheel: "Flat" });
await move("Ann", NIGHT.finished, { type: "solve", answer: "wrong" });
await spinForT("Bob", NIGHT.finished);
await solve("Bob", NIGHT.finished);

await start(NIGHT.teamLobby, { teams: 3, computers: 1 });
await start(NIGHT.teams, { teams: 2, guests: [person("Bob"), person("Cat")] });
await matches.dispatch({ ...from("Ann", NIGHT.teams), type: "lobby", move: "begin" });
await spinForT("Ann", NIGHT.teams);
await start(NIGHT.crowd, { mode: "crowd", rounds: 2 });
await solve("Bob", NIGHT.crowd);
await move("Cat", NIGHT.crowd, { type: "solve", answer: "wrong" });
await start(NIGHT.hosted, { seats: 2, typed: { puzzles: PUZZLES.slice(0, 2), language: "en" } });
for (const name of ["Bob", "Cat"])
  await matches.dispatch({ ...from(name, NIGHT.hosted), type: "lobby", move: "join" });
await hostDrafts.save(NIGHT_SERVER, "id-Dan", DRAFT, undefined);
await start(NIGHT.fair, { mode: "fair", guests, seats: 2, wheel: "Pot" });
await move("Ann", NIGHT.fair, { type: "spin" });
await move("Cat", NIGHT.fair, { type: "join" });
await start(NIGHT.ukrainian, { guests, seats: 2, puzzles: "general-uk" });
await move("Ann", NIGHT.ukrainian, { type: "spin" });
await start(NIGHT.hidden, { guests, seats: 2, puzzles: "Secret" });

// Last, so that games are still playing the pack as it was.
await library.editor.add(manager, "Kitchen", { category: "THING", phrase: "EGG TIMER" });
await library.editor.drop(manager, "Kitchen", "TEAPOT");
const [blocked] = await bundledPuzzles("easy");
await library.editor.drop(manager, "easy", blocked?.phrase ?? "");

const { champions, schedules, screenLinks } = services;
const flat = { kind: "wheel", name: "Flat", entries: [500] } as const;
await housekeeping.claim(COMMUNITY_SERVER, "900000000000000009");
await library.load({ scopeId: COMMUNITY_SERVER, isManager: true }, [kitchen, flat], {
  replace: false,
});
await housekeeping.configure(COMMUNITY_SERVER, {
  pings: "slow",
  championRoleId: "70",
  hostRoleId: "71",
});

Date.now = () => WRITTEN_AT - 7 * DAY;
await start(COMMUNITY.lastWeek, { guests, seats: 2, rounds: 1 });
await move("Ann", COMMUNITY.lastWeek, { type: "solve", answer: "wrong" });
await spinForT("Bob", COMMUNITY.lastWeek);
await solve("Bob", COMMUNITY.lastWeek);
Date.now = () => WRITTEN_AT;
await champions.titles(COMMUNITY_SERVER);
await champions.noteGiving(COMMUNITY_SERVER, { memberId: "id-Bob", roleId: "70" });

const gameNight = await schedules.save(COMMUNITY_SERVER, {
  what: "game",
  time: 19 * 60 + 30,
  days: [5],
  channelId: COMMUNITY.lastWeek,
  parentId: null,
  roleId: null,
  mode: "crowd",
  puzzles: null,
});
await schedules.signUp(COMMUNITY_SERVER, runIdOf(gameNight), "id-Cat", true);
await screenLinks.secretFor(from("Ann", COMMUNITY.together).place, null);

await start(COMMUNITY.together, { mode: "together", wheel: "Flat" });
await spinForT("Ann", COMMUNITY.together);
await move("Bob", COMMUNITY.together, { type: "spin" });
await start(COMMUNITY.paused, { mode: "crowd", pace: "fast", style: "picture" });
await matches.dispatch({ ...from("Ann", COMMUNITY.paused), isModerator: true, type: "pause" });
await start(COMMUNITY.themed, { guests, seats: 2, puzzles: "general", category: "On the map" });
await matches.dispatch({
  ...from("Bob", COMMUNITY.alone),
  type: "start",
  options: { mode: "solo" },
});

for (const phrase of ["HOME MADE JAM", "A JAR OF PICKLES"]) {
  const typed = { category: "FOOD", phrase, isByModerator: false };
  await library.suggestions.add(COMMUNITY_SERVER, person("Cat"), typed);
}
const [approved] = await library.suggestions.waiting(COMMUNITY_SERVER);
await library.suggestions.approve(COMMUNITY_SERVER, approved?.id ?? "");
await library.previews.add(COMMUNITY_SERVER, {
  files: [{ kind: "puzzles", fileName: "list.txt", url: "", size: 9, options: {}, readings: [] }],
  name: null,
  replace: false,
  hidden: null,
  memberId: "id-Ann",
  isManager: true,
});

await housekeeping.noteUse(dmScopeOf(GROUP_DM));
await start(GROUP_DM, { guests, seats: 2 });
await close();
