import { z } from "zod";
import { allDifferent, text } from "./parse.ts";

export const OptionType = {
  subcommand: 1,
  group: 2,
  string: 3,
  integer: 4,
  boolean: 5,
  user: 6,
  channel: 7,
  role: 8,
  number: 10,
  attachment: 11,
} as const;

const ENTRY_POINT = 4;
const LOCALES =
  "bg cs da de el en-GB en-US es-419 es-ES fi fr hi hr hu id it ja ko lt nl no pl pt-BR ro ru sv-SE th tr uk vi zh-CN zh-TW".split(
    " ",
  );

type Localizations = Partial<Record<string, string>> | null | undefined;

export interface CommandOption {
  type: number;
  name: string;
  name_localizations?: Localizations;
  description: string;
  description_localizations?: Localizations;
  required?: boolean | undefined;
  autocomplete?: boolean | undefined;
  choices?: Choice[] | undefined;
  options?: CommandOption[] | undefined;
  channel_types?: number[] | undefined;
  min_value?: number | undefined;
  max_value?: number | undefined;
  min_length?: number | undefined;
  max_length?: number | undefined;
}

const name = text(1, 32)
  .regex(/^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]+$/u)
  .refine((it) => it === it.toLowerCase(), "must be lower case");

function localized(field: z.ZodString) {
  return z.partialRecord(z.enum(LOCALES), field).nullish();
}

const described = {
  name,
  name_localizations: localized(name),
  description: text(1, 100),
  description_localizations: localized(text(1, 100)),
};

const choice = z.looseObject({
  name: text(1, 100),
  name_localizations: localized(text(1, 100)),
  value: z.union([text(0, 100), z.number()]),
});
export const choices = z.array(choice).max(25);
export type Choice = z.infer<typeof choice>;

export function isBranch({ type }: CommandOption) {
  return type <= OptionType.group;
}

export function fitsType(type: number, value: unknown) {
  if (type === OptionType.string) return typeof value === "string";
  if (type === OptionType.integer) return Number.isSafeInteger(value);
  return type === OptionType.number && Number.isFinite(value);
}

function nestsProperly({ type, options = [] }: CommandOption) {
  if (type === OptionType.group) return options.every((it) => it.type === OptionType.subcommand);
  return type === OptionType.subcommand ? !options.some(isBranch) : options.length === 0;
}

const option: z.ZodType<CommandOption> = z
  .looseObject({
    type: z.int().min(1).max(11),
    ...described,
    required: z.boolean().optional(),
    autocomplete: z.boolean().optional(),
    choices: choices.optional(),
    options: z.lazy(() => options).optional(),
    channel_types: z.array(z.int()).optional(),
    min_value: z.number().optional(),
    max_value: z.number().optional(),
    min_length: z.int().min(0).max(6000).optional(),
    max_length: z.int().min(1).max(6000).optional(),
    default_member_permissions: z.never("only a top-level command has permissions").optional(),
  })
  .refine((it) => !it.channel_types || it.type === OptionType.channel, "not a channel option")
  .refine(nestsProperly, "options are nested wrongly")
  .refine((it) => !(isBranch(it) && it.required), "a subcommand cannot be required")
  .refine((it) => !(it.autocomplete && it.choices?.length), "both autocomplete and choices")
  .refine((it) => !it.autocomplete || [3, 4, 10].includes(it.type), "type cannot autocomplete")
  .refine(
    (it) => (it.choices ?? []).every(({ value }) => fitsType(it.type, value)),
    "a choice does not fit the option's type",
  );

/** In any locale, an option's name may be neither another's name there nor another's default. */
function haveOwnNames(all: CommandOption[]) {
  return LOCALES.every((locale) =>
    allDifferent(all.flatMap((it) => [...new Set([it.name, it.name_localizations?.[locale]])])),
  );
}

const options: z.ZodType<CommandOption[]> = z
  .array(option)
  .max(25)
  .refine(haveOwnNames, "duplicate option name")
  .refine((all) => all.every(isBranch) || !all.some(isBranch), "subcommands mixed with options")
  .refine(
    (all) => all.every((it, index) => !it.required || index === 0 || all[index - 1]?.required),
    "required options must come first",
  );

/** Each field counts once, at its longest translation. */
function size(part: Partial<Omit<CommandOption, "type">> & { value?: unknown }): number {
  const longest = (usual = "", others: Localizations = {}) =>
    Math.max(usual.length, ...Object.values(others ?? {}).map((it = "") => it.length));
  const own =
    longest(part.name, part.name_localizations) +
    longest(part.description, part.description_localizations) +
    String(part.value ?? "").length;
  return [...(part.choices ?? []), ...(part.options ?? [])].reduce(
    (sum, it) => sum + size(it),
    own,
  );
}

const command = z
  .looseObject({
    type: z.literal([1, ENTRY_POINT]).optional(),
    ...described,
    handler: z.literal([1, 2]).optional(),
    options: options.optional(),
    default_member_permissions: z.string().regex(/^\d+$/).nullish(),
    contexts: z.array(z.literal([0, 1, 2])).nullish(),
    integration_types: z.array(z.literal([0, 1])).nullish(),
  })
  .refine(
    (it) => (it.type === ENTRY_POINT) === "handler" in it,
    "only an Entry Point has a handler",
  )
  .refine((it) => size(it) <= 8000, "over 8000 characters in all");
export type Command = z.infer<typeof command>;

export function isEntryPoint({ type }: Command) {
  return type === ENTRY_POINT;
}

export const commandList = z
  .array(command)
  .max(100)
  .refine((all) => allDifferent(all.map((it) => it.name)), "duplicate command name");
