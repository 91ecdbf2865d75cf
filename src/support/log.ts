import { type DestinationStream, type Logger, pino } from "pino";

export const LOG_LEVELS = ["trace", "debug", "info", "warn", "error", "fatal", "silent"] as const;
export type Log = Pick<Logger, "debug" | "info" | "warn" | "error">;

const TOKEN_IN_ROUTE = /(\/(?:interactions|webhooks)\/\d+\/)[^/\s?]+/g;

/** A JSON log. Log errors as `{ error }`: only their safe fields are kept, less any `secrets`. */
export function createLog(
  level: (typeof LOG_LEVELS)[number],
  secrets: readonly string[] = [],
  destination: DestinationStream = standardOutput(),
): Log {
  const scrub = (text: string): string =>
    secrets
      .reduce((safe, secret) => safe.replaceAll(secret, "[secret]"), text)
      .replace(TOKEN_IN_ROUTE, "$1[secret]");

  // discord.js's errors also hold the request's address, with its token, and its body.
  const error = (thrown: unknown): object => {
    if (!(thrown instanceof Error)) return { message: scrub(String(thrown)) };
    const { code, status } = thrown as { code?: unknown; status?: unknown };
    const stack = scrub(thrown.stack ?? "");
    return { name: scrub(thrown.name), message: scrub(thrown.message), code, status, stack };
  };
  return pino({ level, base: null, serializers: { error } }, destination);
}

/**
 * Ignores write errors, so a full disk or a closed pipe only loses log lines. pino's own writer
 * would crash the bot, then retry for ever during exit, ignoring signals and holding the store.
 */
function standardOutput(): DestinationStream {
  return process.stdout.off("error", loseLines).on("error", loseLines);
}

function loseLines(): void {}
