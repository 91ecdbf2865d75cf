import { z } from "zod";
import { allDifferent, text } from "./parse.ts";

export const OptionType = {
  subcommand: 1,
  group: 2,
  string: 3,
  integer: 4,
  boolean: 5,
  user: 6,
  number: 10,
  attachment: 11,
} as const;

export interface CommandOption {
  type: number;
  name: string;
  description: string;
  required?: boolean | undefined;
  autocomplete?: boolean | undefined;
  choices?: Choice[] | undefined;
  options?: CommandOption[] | undefined;
  min_value?: number | undefined;
  max_value?: number | undefined;
  min_length?: number | undefined;
  max_length?: number | undefined;
}

const name = text(1, 32)
  .regex(/^[-_'\p{L}\p{N}]+$/u)
  .refine((it) => it === it.toLowerCase(), "must be lower case");

const choice = z.looseObject({ name: text(1, 100), value: z.union([text(0, 100), z.number()]) });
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
    name,
    description: text(1, 100),
    required: z.boolean().optional(),
    autocomplete: z.boolean().optional(),
    choices: choices.optional(),
    options: z.lazy(() => options).optional(),
    min_value: z.number().optional(),
    max_value: z.number().optional(),
    min_length: z.int().min(0).max(6000).optional(),
    max_length: z.int().min(1).max(6000).optional(),
    default_member_permissions: z.never("only a top-level command has permissions").optional(),
  })
  .refine(nestsProperly, "options are nested wrongly")
  .refine((it) => !(isBranch(it) && it.required), "a subcommand cannot be required")
  .refine((it) => !(it.autocomplete && it.choices?.length), "both autocomplete and choices")
  .refine((it) => !it.autocomplete || [3, 4, 10].includes(it.type), "type cannot autocomplete")
  .refine(
    (it) => (it.choices ?? []).every(({ value }) => fitsType(it.type, value)),
    "a choice does not fit the option's type",
  );

const options: z.ZodType<CommandOption[]> = z
  .array(option)
  .max(25)
  .refine((all) => allDifferent(all.map((it) => it.name)), "duplicate option name")
  .refine((all) => all.every(isBranch) || !all.some(isBranch), "subcommands mixed with options")
  .refine(
    (all) => all.every((it, index) => !it.required || index === 0 || all[index - 1]?.required),
    "required options must come first",
  );

function size(part: Pick<CommandOption, "name" | "description" | "choices" | "options">): number {
  const inChoices = (part.choices ?? []).map((it) => `${it.name}${it.value}`).join("");
  const inOptions = (part.options ?? []).reduce((sum, it) => sum + size(it), 0);
  return part.name.length + part.description.length + inChoices.length + inOptions;
}

const command = z
  .looseObject({
    type: z.literal(1).optional(),
    name,
    description: text(1, 100),
    options: options.optional(),
    default_member_permissions: z.string().regex(/^\d+$/).nullish(),
    contexts: z.array(z.literal([0, 1, 2])).nullish(),
    integration_types: z.array(z.literal([0, 1])).nullish(),
  })
  .refine((it) => size(it) <= 8000, "over 8000 characters in all");
export type Command = z.infer<typeof command>;

export const commandList = z
  .array(command)
  .max(100)
  .refine((all) => allDifferent(all.map((it) => it.name)), "duplicate command name");
