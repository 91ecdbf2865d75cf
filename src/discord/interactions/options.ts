import { type ChatInputCommandInteraction, PermissionFlagsBits } from "discord.js";
import { LANGUAGES } from "../../engine/vocabulary.ts";
import { sanitize } from "../../format/text.ts";
import { refused } from "../../language/message.ts";
import { translatorFor } from "../../language/translator.ts";
import type { Requester } from "../../packs/library.ts";
import { LONGEST_NAME } from "../../packs/pack-index.ts";
import type { ItemKind } from "../../packs/records.ts";
import { choicesOf } from "./definitions.ts";
import type { Incoming } from "./incoming.ts";

/** The choices of a `language` option. Each is shown by its name, in English too. */
export const LANGUAGE_CHOICES = LANGUAGES.flatMap((language) => {
  const code = `language.${language}` as const;
  const name = translatorFor("en").say(code);
  return choicesOf([language], () => code).map((it) => ({ ...it, name }));
});

/** A server can open /wof-admin to anyone, so the permission is checked here too. */
export function isManager({ memberPermissions }: Incoming): boolean {
  return memberPermissions?.has(PermissionFlagsBits.ManageGuild) ?? false;
}

export function requireManager(interaction: Incoming): void {
  if (!isManager(interaction)) throw refused("admin.managersOnly");
}

export function requesterOf(interaction: Incoming, scopeId: string): Requester {
  return { scopeId, isManager: isManager(interaction) };
}

/** The value of an option that was defined with `choicesOf(values)`, or null if it was left out. */
export function choice<Value extends string>(
  options: ChatInputCommandInteraction["options"],
  name: string,
  values: readonly Value[],
): Value | null {
  const given = options.getString(name);
  return values.find((value) => value === given) ?? null;
}

/** The value of an option that names a pack or a wheel, or null if it was left out. */
export function nameGiven(
  options: { getString(name: string): string | null },
  kind: ItemKind,
): string | null {
  const typed = options.getString(kind);
  return typed === null ? null : tidyName(typed);
}

/** A name in the form that the library stores. */
export function tidyName(name: string): string {
  // The second pass drops half a character that the cut may have left.
  return sanitize(sanitize(name).normalize("NFC").trim().slice(0, LONGEST_NAME)).trim();
}
