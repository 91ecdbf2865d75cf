import { isDeepStrictEqual } from "node:util";
import {
  type APIApplication,
  type APIApplicationCommand,
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  type REST,
  Routes,
} from "discord.js";
import type { Command } from "./interactions/context.ts";
import type { Definition } from "./interactions/definitions.ts";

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

export const USER_INSTALL_OFF =
  "User installs are off, so the bot cannot be played in friends' DMs, groups or servers that lack it. To allow them, tick User Install on the application's Installation page, and restart the bot.";

export function fetchApplication(rest: REST): Promise<APIApplication> {
  return rest.get(Routes.currentApplication()) as Promise<APIApplication>;
}

/** Whether the developer portal allows a kind of install. Older applications list none. */
export function allowsInstall(
  { integration_types_config: config = {} }: APIApplication,
  type: ApplicationIntegrationType,
): boolean {
  const isDefault = type === ApplicationIntegrationType.GuildInstall;
  return Object.keys(config).length === 0 ? isDefault : type in config;
}

/** Whether Discord's list of the bot's commands is the same as `commands`. */
export async function areRegistered(
  rest: REST,
  application: APIApplication,
  commands: readonly Command[],
): Promise<boolean> {
  return (await listToSend(rest, application, commands)) === null;
}

/** Brings Discord's list up to date. False if it already was. */
export async function register(
  rest: REST,
  application: APIApplication,
  commands: readonly Command[],
): Promise<boolean> {
  const body = await listToSend(rest, application, commands);
  if (body) await rest.put(Routes.applicationCommands(application.id), { body });
  return body !== null;
}

/** The list that Discord should be sent, or null if its list is up to date. */
async function listToSend(
  rest: REST,
  application: APIApplication,
  commands: readonly Command[],
): Promise<object[] | null> {
  const route = Routes.applicationCommands(application.id);
  const listed = (await rest.get(route, { query: WITH_TRANSLATIONS })) as APIApplicationCommand[];
  // An application with Activities has one of these, and Discord refuses a list that lacks it.
  const entryPoints = listed.filter(
    ({ type }) => type === ApplicationCommandType.PrimaryEntryPoint,
  );
  const allowed = commands.flatMap(({ definition }) => limitedTo(application, definition));
  const wanted = [...allowed, ...entryPoints];
  return isDeepStrictEqual(comparable(listed), comparable(wanted)) ? null : wanted;
}

/** Discord refuses the whole list if a command names a kind of install that is not allowed. */
function limitedTo(application: APIApplication, definition: Definition): Definition[] {
  const installs = definition.integration_types?.filter((type) => allowsInstall(application, type));
  const contexts = definition.contexts?.filter(
    (context) =>
      context !== InteractionContextType.PrivateChannel ||
      installs?.includes(ApplicationIntegrationType.UserInstall),
  );
  return installs?.length === 0 ? [] : [{ ...definition, integration_types: installs, contexts }];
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
