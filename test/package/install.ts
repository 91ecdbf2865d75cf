/**
 * `npm run test:package [-- tarball git clone]`: installs the package outside the checkout, as an owner
 * would, and plays with it. It needs the registry, so it is not part of `npm test`.
 */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { chmodSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { packageFile } from "../../src/support/package-files.ts";
import { BotProcess, file, StandIn } from "../stand-in/index.ts";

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
    run(join(folder, "clone"), "npm", ["ci", "--omit=dev"]);
    const wof = join(folder, "clone", "dist", "src", "cli", "wof.js");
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

/** One game that needs every worker thread: the store, a file's reader, the canvas and a computer. */
async function checkBot(folder: string, wof: string) {
  const discord = await StandIn.start();
  try {
    const channel = discord.addServer().addChannel();
    const ann = channel.member("Ann", { permissions: ["ManageGuild"] });
    const bot = await BotProcess.start(discord, {
      script: wof,
      folder,
      env: { STORE_URL: undefined },
    });
    await ann.command("wof-admin load", { puzzles: file("one.txt", "1\nJumble:Zqxj Kvwf") });
    await ann.command("wof-admin settings", { style: "picture" });
    await ann.command("wof start", { mode: "blitz", computers: 1, rounds: 1 });
    await ann.command("solve", { answer: "a wrong answer" });
    await channel.waitFor(/\(CPU\) spun/, 30_000);
    await channel.waitFor((message) => message.control("1 Solve"), 60_000);
    const solved = await (await ann.press("1 Solve")).submit("zqxj kvwf");
    assert.match(solved.text, /Ann solved it.*GAME OVER/s);
    assert.ok(
      channel.messages.some(({ files }) => files.length > 0),
      "No board was a picture.",
    );
    assert.equal(await bot.stop(), 0);
    assert.deepEqual(discord.violations, []);
  } finally {
    await discord.stop();
  }
}

const asked = process.argv.slice(2);
for (const name of asked.length > 0 ? asked : Object.keys(INSTALLERS)) {
  const install = INSTALLERS[name];
  assert.ok(install, `There is no way to install called "${name}".`);
  const folder = mkdtempSync(join(tmpdir(), "wof-install-"));
  try {
    const wof = install(folder);
    checkConsole(folder, wof);
    await checkBot(folder, wof);
    console.log(`Installed from ${name}: the console game and the bot both play.`);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
