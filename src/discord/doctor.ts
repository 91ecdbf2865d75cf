import { type APIApplication, ApplicationIntegrationType, type REST } from "discord.js";
import { matchRecord } from "../games/matches/match.ts";
import { StoreUnavailable, UnreadableRecord } from "../store/errors.ts";
import { inspectStore } from "../store/inspection.ts";
import type { Store } from "../store/store.ts";
import { SetupError } from "../support/setup-error.ts";
import { type Config, readConfig, TOKEN_MISSING } from "./config.ts";
import { createRest, explainFailure, planShards } from "./connection.ts";
import type { Command } from "./interactions/context.ts";
import { inviteLink, userInstallLink } from "./permissions.ts";
import {
  allowsInstall,
  areRegistered,
  fetchApplication,
  USER_INSTALL_OFF,
} from "./registration.ts";

const KEYS_SHOWN = 5;

export interface Finding {
  subject: "Settings" | "Token" | "Store" | "Commands" | "User install";
  verdict: "ok" | "warning" | "problem" | "skipped";
  /** What was found and, unless all is well, how to fix it. */
  detail: string;
}

type Verdict = Omit<Finding, "subject">;

const NEEDS_TOKEN: Verdict = { verdict: "skipped", detail: "Fix the token first." };

/** Checks what the bot needs in order to run, without connecting it or changing any record. */
export async function* examine(
  environment: NodeJS.ProcessEnv,
  commands: readonly Command[],
): AsyncGenerator<Finding> {
  let config: Config;
  try {
    config = readConfig(environment);
  } catch (error) {
    yield { subject: "Settings", ...problem(error) };
    for (const subject of ["Token", "Store", "Commands", "User install"] as const) {
      yield { subject, verdict: "skipped", detail: "Fix the settings first." };
    }
    return;
  }
  yield { subject: "Settings", verdict: "ok", detail: "Every setting is valid." };

  const bot = await identify(config).catch(problem);
  yield { subject: "Token", ...("rest" in bot ? checkApplication(bot.application) : bot) };
  yield { subject: "Store", ...(await checkStore(config).catch(problem)) };
  const registration: Verdict =
    "rest" in bot
      ? await checkCommands(bot, commands).catch((error) => problem(explainFailure(error, config)))
      : NEEDS_TOKEN;
  yield { subject: "Commands", ...registration };
  yield {
    subject: "User install",
    ...("rest" in bot ? checkUserInstall(bot.application) : NEEDS_TOKEN),
  };
}

function problem(error: unknown): Verdict {
  if (!(error instanceof SetupError)) throw error;
  return { verdict: "problem", detail: error.message };
}

interface Identified {
  rest: REST;
  application: APIApplication;
}

async function identify(config: Config): Promise<Identified> {
  if (!config.token) throw new SetupError(TOKEN_MISSING);
  const rest = createRest(config, config.token);
  await planShards(rest, config);
  const application = await fetchApplication(rest).catch((error: unknown) => {
    throw explainFailure(error, config);
  });
  return { rest, application };
}

function checkApplication(application: APIApplication): Verdict {
  const { id, name, interactions_endpoint_url } = application;
  if (interactions_endpoint_url) {
    const detail = `${name} has an Interactions Endpoint URL, so its commands never reach this bot. Clear it on the application's General Information page.`;
    return { verdict: "problem", detail };
  }
  if (!allowsInstall(application, ApplicationIntegrationType.GuildInstall)) {
    const detail = `It belongs to ${name}, which no server can add. To allow that, tick Guild Install on the application's Installation page.`;
    return { verdict: "warning", detail };
  }
  return { verdict: "ok", detail: `It belongs to ${name}. Invite link: ${inviteLink(id)}` };
}

function checkUserInstall(application: APIApplication): Verdict {
  return allowsInstall(application, ApplicationIntegrationType.UserInstall)
    ? {
        verdict: "ok",
        detail: `Anyone can add it to their account: ${userInstallLink(application.id)}`,
      }
    : { verdict: "warning", detail: USER_INSTALL_OFF };
}

async function checkCommands(bot: Identified, commands: readonly Command[]): Promise<Verdict> {
  if (await areRegistered(bot.rest, bot.application, commands)) {
    return { verdict: "ok", detail: `All ${commands.length} are registered and up to date.` };
  }
  const detail =
    "They are not registered, or are out of date. Run `wof start`, which registers them.";
  return { verdict: "problem", detail };
}

async function checkStore(config: Config): Promise<Verdict> {
  try {
    const { name, found: games, garbled, risks } = await inspectStore(config, readGames);
    if (!games) return { verdict: "ok", detail: `${name} will be created when the bot starts.` };
    const unreadable = new Set([
      ...games.filter((game) => game instanceof UnreadableRecord).map(({ message }) => message),
      ...garbled.map((key) => new UnreadableRecord(key, "corrupt").message),
    ]);
    const warnings = [...describeUnreadable([...unreadable]), ...risks];
    const found = `${name} answers, and holds ${games.length} ${games.length === 1 ? "game" : "games"}.`;
    if (warnings.length === 0) return { verdict: "ok", detail: found };
    return { verdict: "warning", detail: `${found} ${warnings.join("\n")}` };
  } catch (error) {
    if (!(error instanceof StoreUnavailable)) throw error;
    const fix = "Check that it is running, has free space, and is not locked by another program.";
    return { verdict: "problem", detail: `${error.message}\n${fix}` };
  }
}

async function readGames(store: Store): Promise<unknown[]> {
  const keys = await store.list({ kind: matchRecord.kind });
  return store.readMany(keys.map((key) => matchRecord.at(key.scopeId, ...key.parts)));
}

function describeUnreadable(reasons: string[]): string[] {
  if (reasons.length === 0) return [];
  return [
    `Of its records, ${reasons.length} cannot be read:`,
    ...reasons.slice(0, KEYS_SHOWN).map((reason) => `  ${reason}`),
    "Run the newer version again, restore a backup or, for a game, use /wof stop in its channel.",
  ];
}
