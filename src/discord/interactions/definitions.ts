import {
  type APIApplicationCommandBasicOption,
  type APIApplicationCommandOption,
  type APIApplicationCommandSubcommandGroupOption,
  type APIApplicationCommandSubcommandOption,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ApplicationIntegrationType,
  type ChannelType,
  InteractionContextType,
  Locale,
  type LocalizationMap,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from "discord.js";
import type { Code } from "../../language/message.ts";
import { languageOfLocale, translatorFor } from "../../language/translator.ts";

// Commands as Discord's API takes them. Names are not translated, so that the help can cite them.

const { Guild, BotDM, PrivateChannel } = InteractionContextType;
const { GuildInstall, UserInstall } = ApplicationIntegrationType;

export type Definition = RESTPostAPIChatInputApplicationCommandsJSONBody;

type OptionType = APIApplicationCommandBasicOption["type"];
type OptionOf<Type extends OptionType> = Extract<APIApplicationCommandBasicOption, { type: Type }>;

interface Limits {
  required?: true;
  autocomplete?: true;
  choices?: OptionChoice[];
  min_value?: number;
  max_value?: number;
  max_length?: number;
  channel_types?: ChannelType[];
}

interface OptionChoice {
  name: string;
  name_localizations: LocalizationMap;
  value: string;
}

/** A player's command, which works in servers, DMs and groups, by either kind of install. */
export function slashCommand(
  name: string,
  descriptionCode: Code,
  options: APIApplicationCommandOption[] = [],
): Definition {
  return {
    type: ApplicationCommandType.ChatInput,
    ...described(name, descriptionCode),
    options,
    contexts: [Guild, BotDM, PrivateChannel],
    integration_types: [GuildInstall, UserInstall],
  };
}

/** A command that works only in a server that has added the bot. */
export function serverCommand(name: string, descriptionCode: Code): Definition {
  return {
    ...slashCommand(name, descriptionCode),
    contexts: [Guild],
    integration_types: [GuildInstall],
  };
}

export function needsBot({ integration_types: installs }: Definition): boolean {
  return installs?.includes(UserInstall) === false;
}

export function subcommand(
  name: string,
  descriptionCode: Code,
  options: APIApplicationCommandBasicOption[] = [],
): APIApplicationCommandSubcommandOption {
  return {
    type: ApplicationCommandOptionType.Subcommand,
    ...described(name, descriptionCode),
    options,
  };
}

export function subcommandGroup(
  name: string,
  descriptionCode: Code,
  options: APIApplicationCommandSubcommandOption[],
): APIApplicationCommandSubcommandGroupOption {
  return {
    type: ApplicationCommandOptionType.SubcommandGroup,
    ...described(name, descriptionCode),
    options,
  };
}

export const option = {
  text: optionOf(ApplicationCommandOptionType.String),
  integer: optionOf(ApplicationCommandOptionType.Integer),
  flag: optionOf(ApplicationCommandOptionType.Boolean),
  member: optionOf(ApplicationCommandOptionType.User),
  role: optionOf(ApplicationCommandOptionType.Role),
  channel: optionOf(ApplicationCommandOptionType.Channel),
  file: optionOf(ApplicationCommandOptionType.Attachment),
};

/** In English a choice is shown as its value, which is what people have learnt to type. */
export function choicesOf<Value extends string>(
  values: readonly Value[],
  nameOf: (value: Value) => Code,
): OptionChoice[] {
  return values.map((value) => ({
    name: value,
    name_localizations: translations(nameOf(value), value),
    value,
  }));
}

function optionOf<Type extends OptionType>(
  type: Type,
): (name: string, descriptionCode: Code, limits?: Limits) => OptionOf<Type> {
  return (name, descriptionCode, limits) =>
    ({ type, ...described(name, descriptionCode), ...limits }) as OptionOf<Type>;
}

function described(
  name: string,
  descriptionCode: Code,
): { name: string; description: string; description_localizations: LocalizationMap } {
  const description = translatorFor("en").format({ code: descriptionCode });
  return {
    name,
    description,
    description_localizations: translations(descriptionCode, description),
  };
}

/** Discord ignores a translation that equals the default, so those are left out. */
function translations(code: Code, usual: string): LocalizationMap {
  const entries = Object.values(Locale).flatMap((locale) => {
    const language = languageOfLocale(locale);
    const text = language && language !== "en" ? translatorFor(language).format({ code }) : usual;
    return text === usual ? [] : [[locale, text]];
  });
  return Object.fromEntries(entries);
}
