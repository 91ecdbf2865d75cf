/**
 * `npm run test:package [-- WAY... --node PATH...]` installs the package outside the checkout, as an
 * owner would, and plays with it. Each `--node` plays once more, with that Node. It needs the
 * registry, so it is not part of `npm test`.
 */
import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { packageFile } from "../../src/support/package-files.ts";
import { openStream } from "../screen/stream.ts";
import { BotProcess, file, StandIn } from "../stand-in/index.ts";
import { freePort } from "../support/ports.ts";
import { buildWithoutDocker } from "./dockerfile.ts";

type BotOptions = NonNullable<Parameters<typeof BotProcess.start>[1]>;

const CHECKOUT = packageFile(".");
const { version } = JSON.parse(readFileSync(packageFile("package.json"), "utf8"));

function run(folder: string, program: string, args: string[], input = "") {
  return execFileSync(program, args, { cwd: folder, input, encoding: "utf8", stdio: "pipe" });
}

/** Each installs into a folder, and gives the path of `wof`. */
const INSTALLERS: Record<string, (folder: string) => string> = {
  tarball(folder) {
    run(CHECKOUT, "npm", ["pack", "--ignore-scripts", "--pack-destination", folder]);
    const [tarball = ""] = readdirSync(folder);
    run(folder, "npm", ["install", "--global", "--prefix", folder, `./${tarball}`]);
    return join(folder, "bin", "wof");
  },
  // This and the next install what has been committed, not the working tree.
  git(folder) {
    writeFileSync(join(folder, "package.json"), "{}");
    run(folder, "npm", ["install", `git+${pathToFileURL(CHECKOUT).href.replace(/\/$/, "")}`]);
    return join(folder, "node_modules", ".bin", "wof");
  },
  clone(folder) {
    run(folder, "git", ["clone", "--quiet", CHECKOUT, "clone"]);
    const clone = join(folder, "clone");
    // Without the build's tools, the install has to say what to run instead.
    const { stderr } = spawnSync("npm", ["ci", "--omit=dev"], { cwd: clone, encoding: "utf8" });
    const [advice] = /npm ci .* && .*/.exec(stderr) ?? assert.fail(stderr);
    run(clone, "sh", ["-c", advice]);
    const wof = join(clone, "dist", "src", "cli", "wof.js");
    chmodSync(wof, 0o755);
    return wof;
  },
};

function checkConsole(folder: string, wof: string) {
  assert.equal(run(folder, wof, ["--version"]).trim(), version);
  assert.match(run(folder, wof, ["--help"]), /start.*play.*check.*simulate.*doctor/s);
  for (const pack of ["general", "easy"]) {
    const game = run(folder, wof, ["play", "--mode", "solo", "--puzzles", pack], "Ann\n0\n");
    assert.match(game, /HINT: .*The answer was/s);
  }
}

/** `wof party` must serve the page with every file that it names, and the first frame. */
async function checkParty(folder: string, wof: string) {
  const party = spawn(wof, ["party", "--port", "0"], {
    cwd: folder,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(party, "close");
  try {
    const [printed] = await Promise.race([once(party.stdout, "data"), exited]);
    const [url] = /http:\S+/.exec(`${printed}`) ?? assert.fail("wof party printed no address.");
    const served = async (address: string) => {
      const response = await fetch(new URL(address, url));
      assert.equal(response.status, 200, `${address} was not served.`);
      return response.text();
    };
    const names = (await served(url)).match(/(?<=(href|src)=")[^"]+/g) ?? [];
    const [font] = /[\w.-]+\.ttf/.exec((await Promise.all(names.map(served))).join()) ?? [""];
    assert.ok(names.includes("main.js") && (await served(font)).length > 100_000);
    assert.equal((await openStream(url)).frames[0]?.state, "waiting");
  } finally {
    party.kill();
  }
  assert.deepEqual(await exited, [0, null]);
}

/** One game that needs every worker thread and built file: the store, a file's reader, the font and a computer. */
async function checkBot(options: BotOptions, whileRunning = () => {}) {
  const discord = await StandIn.start({ deadlineMs: 15_000 });
  try {
    const channel = discord.addServer().addChannel();
    const ann = channel.member("Ann", { permissions: ["ManageGuild"] });
    const env = { STORE_URL: undefined, STORE_KEY: "the key of a test", ...options.env };
    const bot = await BotProcess.start(discord, { ...options, env });
    await ann.command("wof-admin load", { puzzles: file("one.txt", "1\nJumble:Zqxj Kvwf") });
    await ann.command("wof-admin settings", { style: "picture" });
    await ann.command("wof start", { mode: "blitz", computers: 1, rounds: 1 });
    await ann.command("solve", { answer: "a wrong answer" });
    await channel.waitFor(/\(CPU\) spun/, 30_000);
    await channel.waitFor((message) => message.control("1 Solve"), 60_000);
    await (await ann.press("1 Solve")).submit("zqxj kvwf");
    await channel.waitFor(/Ann solved it.*GAME OVER/s, 30_000);
    assert.ok(
      channel.messages.some(({ files }) => files.length > 0),
      "No board was a picture.",
    );
    whileRunning();
    assert.equal(await bot.stop(), 0);
    assert.deepEqual(discord.violations, []);
  } finally {
    await discord.stop();
  }
}

/** Plays with what the Dockerfile's commands make, as its user, and runs its health check. */
async function checkImage(folder: string) {
  chmodSync(folder, 0o755);
  const { workdir, user, entrypoint, command, healthcheck, ...image } = buildWithoutDocker(
    CHECKOUT,
    folder,
  );
  const env = { ...image.env, HEALTH_PORT: String(await freePort()) };
  const isHealthy = () => spawnSync(process.execPath, healthcheck.slice(1), { env }).status === 0;
  await checkBot({ folder: workdir, script: entrypoint[1], args: command, user, env }, () =>
    assert.ok(isHealthy(), "The health check failed while the bot was running."),
  );
  assert.ok(!isHealthy(), "The health check passed after the bot had stopped.");
  assert.ok(readdirSync(join(workdir, "data")).includes("wof.sqlite"));
  assert.deepEqual(readdirSync(join(workdir, "docs")), ["credits.md"]);
  console.log("Ran the Dockerfile's commands: the bot plays, and its health check works.");
}

async function checkInstall(name: string, folder: string, otherNodes: string[]) {
  const wof = (INSTALLERS[name] ?? assert.fail(`There is no way to install called "${name}".`))(
    folder,
  );
  checkConsole(folder, wof);
  await checkParty(folder, wof);
  console.log(`Installed from ${name}: wof party serves its page.`);
  for (const node of [process.execPath, ...otherNodes]) {
    await checkBot({ script: wof, node });
    console.log(`Installed from ${name}: it plays on Node ${run(folder, node, ["-v"]).trim()}.`);
  }
}

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { node: { type: "string", multiple: true } },
});
for (const name of positionals.length > 0 ? positionals : [...Object.keys(INSTALLERS), "docker"]) {
  const folder = mkdtempSync(join(tmpdir(), "wof-install-"));
  try {
    await (name === "docker" ? checkImage(folder) : checkInstall(name, folder, values.node ?? []));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
