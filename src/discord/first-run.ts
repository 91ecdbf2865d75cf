import { randomBytes } from "node:crypto";
import { existsSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { type APIApplication, DiscordAPIError, Routes } from "discord.js";
import { renameDurably } from "../store/files.ts";
import { parseStoreUrl } from "../store/location.ts";
import { messageOf } from "../support/error-message.ts";
import { SetupError } from "../support/setup-error.ts";
import { type Config, GETTING_A_TOKEN, tokenSchema } from "./config.ts";
import { createRest, explainFailure } from "./connection.ts";

/**
 * Asks the owner for a bot token, and saves it in .env with a new STORE_KEY. Returns the settings
 * that it added, or null if they would rather not give a token.
 */
export async function askForSettings(config: Config): Promise<Record<string, string> | null> {
  console.log(`Welcome! The bot needs a token from Discord. To get one:\n${GETTING_A_TOKEN}\n`);
  const token = await askForToken(config);
  if (token === null) return null;

  const STORE_KEY = (await mayAddKey(config)) && randomBytes(32).toString("hex");
  const settings = { DISCORD_TOKEN: token, ...(STORE_KEY && { STORE_KEY }) };
  const path = resolve(".env");
  addToEnvFile(path, settings);
  console.log(`Saved it in ${path}, which only you can read.`);
  if (STORE_KEY) {
    console.log(
      "That file also has a new STORE_KEY, which encrypts the bot's games and standings.\n" +
        "Keep the file safe, and keep a copy: without the key, neither the store nor its backups can be opened.",
    );
  }
  return settings;
}

async function askForToken(config: Config): Promise<string | null> {
  for (;;) {
    const typed = await askInSecret(
      "Paste the token, which will not be shown, or press Enter to play without Discord: ",
    );
    if (typed === "") return null;
    const { data: token } = tokenSchema.safeParse(typed);
    const name = token && (await nameOfBot(config, token));
    if (token && name) {
      console.log(`Discord accepts it. Your bot is ${name}.`);
      return token;
    }
    console.log(
      'That is not a bot token that Discord knows. Copy it from "Reset Token" on the Bot page.',
    );
  }
}

async function askInSecret(question: string): Promise<string> {
  // It turns the terminal's echo off, and has no output of its own to echo to.
  const readline = createInterface({ input: process.stdin, terminal: true });
  process.stdout.write(question);
  const line = await readline[Symbol.asyncIterator]().next();
  readline.close();
  console.log();
  if (line.done) throw new SetupError("Stopped. Nothing was saved.");
  return line.value.trim();
}

/** Null if Discord rejects the token. */
async function nameOfBot(config: Config, token: string): Promise<string | null> {
  try {
    const application = await createRest(config, token).get(Routes.currentApplication());
    return (application as APIApplication).name;
  } catch (error) {
    if (error instanceof DiscordAPIError && error.status === 401) return null;
    throw explainFailure(error, config);
  }
}

/** A store that is already encrypted needs its own key, which starting the bot then asks for. */
async function mayAddKey({ storeUrl, storeKey }: Config): Promise<boolean> {
  const location = parseStoreUrl(storeUrl);
  if (storeKey || location.type !== "sqlite") return false;
  const { isPlain } = await import("../store/sqlite-encryption.ts");
  return !existsSync(location.path) || isPlain(location.path);
}

/** Fills in a setting's empty line, or else adds one. The rest of the file stays as it is. */
function addToEnvFile(pathOrLink: string, settings: Record<string, string>): void {
  try {
    const exists = existsSync(pathOrLink);
    const path = exists ? realpathSync(pathOrLink) : pathOrLink;
    let text = exists ? readFileSync(path, "utf8") : "";
    for (const [name, value] of Object.entries(settings)) {
      const line = `${name}=${value}`;
      // The last line for a name is the one that counts.
      const lastIfEmpty = RegExp(`^${name}=[ \\t]*$(?![^]*^\\s*${name}\\s*=)`, "m");
      const end = text === "" || text.endsWith("\n") ? "" : "\n";
      text = lastIfEmpty.test(text)
        ? text.replace(lastIfEmpty, () => line)
        : `${text}${end}${line}\n`;
    }
    const partial = `${path}.partial`;
    rmSync(partial, { force: true });
    writeFileSync(partial, text, { mode: 0o600 });
    renameDurably(partial, path);
  } catch (cause) {
    throw new SetupError(
      `Cannot write ${pathOrLink} (${messageOf(cause)}). Start the bot in a folder that you can write to, or set DISCORD_TOKEN in the environment.`,
      { cause },
    );
  }
}
