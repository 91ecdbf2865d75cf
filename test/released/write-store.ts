/** Writes a store with every kind of record: `npx tsx test/released/write-store.ts NEW_FILE`. */
import { existsSync } from "node:fs";
import { CHANNELS, from, openServices, PUZZLES, person, SERVER, WRITTEN_AT } from "./scenario.ts";

const [path] = process.argv.slice(2);
if (!path || existsSync(path)) throw new Error("Name a file that does not exist yet.");
Date.now = () => WRITTEN_AT;

const { library, servers, daily, start, move, solve, close } = await openServices(path);
const guests = [person("Bob")];
const spinForT = async (name: string, channelId: string) => {
  await move(name, channelId, { type: "spin" });
  await move(name, channelId, { type: "letter", letter: "T" });
};

await servers.claim(SERVER, "900000000000000009");
await library.add(SERVER, [{ kind: "puzzles", name: "Kitchen", entries: PUZZLES }], false);
await library.add(SERVER, [{ kind: "wheel", name: "Flat", entries: [500] }], false);
await servers.configure(SERVER, { turnSeconds: 60, timeZone: "Europe/Paris", style: "picture" });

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
  await daily.move({ ...request, stamp: { gameId: id, revision } }, { type: "solve", answer });
}
await servers.forgetMember(from("Cat", CHANNELS.spare));
await close();
