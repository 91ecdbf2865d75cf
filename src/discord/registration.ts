import { isDeepStrictEqual } from "node:util";
import { type APIApplicationCommand, ApplicationCommandType, type REST, Routes } from "discord.js";
import type { Command } from "./interactions/context.ts";

/** The fields that a definition can set. Discord adds others, such as ids and versions. */
const DEFINING_FIELDS = new Set([
  "name",
  "description",
  "type",
  "options",
  "required",
  "choices",
  "value",
  "autocomplete",
  "min_value",
  "max_value",
  "min_length",
  "max_length",
  "default_member_permissions",
  "channel_types",
  "file_types",
  "nsfw",
  "contexts",
  "integration_types",
]);

/** Maps from locale to text, whose keys are not fields. */
const TRANSLATED_FIELDS = new Set(["name_localizations", "description_localizations"]);

/** Without this, Discord leaves the translations out of its list. */
const WITH_TRANSLATIONS = new URLSearchParams({ with_localizations: "true" });

/** Whether Discord's list of the bot's commands is the same as `commands`. */
export async function areRegistered(
  rest: REST,
  applicationId: string,
  commands: readonly Command[],
): Promise<boolean> {
  return (await listToSend(rest, applicationId, commands)) === null;
}

/** Brings Discord's list up to date. False if it already was. */
export async function register(
  rest: REST,
  applicationId: string,
  commands: readonly Command[],
): Promise<boolean> {
  const body = await listToSend(rest, applicationId, commands);
  if (body) await rest.put(Routes.applicationCommands(applicationId), { body });
  return body !== null;
}

/** The list that Discord should be sent, or null if its list is up to date. */
async function listToSend(
  rest: REST,
  applicationId: string,
  commands: readonly Command[],
): Promise<object[] | null> {
  const route = Routes.applicationCommands(applicationId);
  const listed = (await rest.get(route, { query: WITH_TRANSLATIONS })) as APIApplicationCommand[];
  // An application with Activities has one of these, and Discord refuses a list that lacks it.
  const entryPoints = listed.filter(
    ({ type }) => type === ApplicationCommandType.PrimaryEntryPoint,
  );
  const wanted = [...commands.map(({ definition }) => definition), ...entryPoints];
  return isDeepStrictEqual(comparable(listed), comparable(wanted)) ? null : wanted;
}

function comparable(commands: readonly { name: string }[]): unknown {
  return definingFields(commands.toSorted((a, b) => a.name.localeCompare(b.name)));
}

/** Drops what Discord adds, and the false or empty values that it leaves out. */
function definingFields(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(definingFields);
  if (typeof value !== "object" || value === null) return value;
  const kept = Object.entries(value).flatMap(([key, field]) => {
    if (isBlank(field)) return [];
    if (TRANSLATED_FIELDS.has(key)) return [[key, field]];
    return DEFINING_FIELDS.has(key) ? [[key, definingFields(field)]] : [];
  });
  return Object.fromEntries(kept);
}

function isBlank(field: unknown): boolean {
  if (field === false || field === null || field === undefined) return true;
  return typeof field === "object" && Object.keys(field).length === 0;
}
