import { UserFile } from "../downloads.ts";
import { type CommandOption, fitsType, isBranch, OptionType } from "../rules/commands.ts";
import type { Channel } from "./channel.ts";
import type { RegisteredCommand } from "./commands.ts";
import { Context } from "./context.ts";
import type { Member } from "./member.ts";
import { Role } from "./role.ts";
import { dmUserJson, memberJson, userJson } from "./user.ts";

export type OptionValues = Record<
  string,
  string | number | boolean | Member | Role | Channel | UserFile | undefined
>;
type Resolved = Partial<
  Record<"users" | "members" | "roles" | "channels" | "attachments", Record<string, object>>
>;

/** Builds a command's `data`, and throws on anything that Discord's client would not send. */
export function commandData(
  caller: Member,
  command: RegisteredCommand,
  path: string[],
  values: OptionValues,
  focused?: string,
) {
  const impossible = (why: string) =>
    new Error(`No client could send /${[command.name, ...path].join(" ")}: ${why}.`);
  const resolved: Resolved = {};
  const resolve = (kind: keyof Resolved, id: string, json: object) => {
    resolved[kind] = { ...resolved[kind], [id]: json };
    return id;
  };

  function wireValue(option: CommandOption, value: OptionValues[string]) {
    if (value instanceof UserFile && option.type === OptionType.attachment) {
      const attachment = caller.channel.discord.cdn.host(value, caller.channel.id);
      return resolve("attachments", attachment.id, attachment);
    }
    if (typeof value === "object" && "user" in value && option.type === OptionType.user) {
      if (caller.channel.context !== Context.server) {
        return resolve("users", value.id, dmUserJson(value.user));
      }
      const permissions = String(value.permissions);
      resolve("members", value.id, { ...memberJson(value.user), permissions });
      return resolve("users", value.id, userJson(value.user));
    }
    if (value instanceof Role && option.type === OptionType.role) {
      return resolve("roles", value.id, value.wire());
    }
    if (typeof value === "object" && "type" in value && option.type === OptionType.channel) {
      if (option.channel_types?.includes(value.type) !== false) {
        return resolve("channels", value.id, value.resolvedFor(caller));
      }
    }
    if (isAllowed(option, value)) return value;
    throw impossible(`${option.name} does not take ${JSON.stringify(String(value))}`);
  }

  function leaves(options: CommandOption[]) {
    if (options.some(isBranch)) throw impossible("it needs a subcommand");
    const missing = options.find((it) => it.required && values[it.name] === undefined);
    if (missing && !focused) throw impossible(`${missing.name} is required`);
    const given = Object.entries(values).filter(([, value]) => value !== undefined);
    return given.map(([name, value]) => {
      const option = options.find((it) => it.name === name);
      if (!option) throw impossible(`it has no option ${name}`);
      if (name !== focused) return { name, type: option.type, value: wireValue(option, value) };
      if (!option.autocomplete) throw impossible(`${name} does not autocomplete`);
      return { name, type: option.type, value, focused: true };
    });
  }

  function descend(options: CommandOption[] = [], [name, ...rest]: string[]): object[] {
    if (name === undefined) return leaves(options);
    const branch = options.find((it) => it.name === name && isBranch(it));
    if (!branch) throw impossible(`there is no subcommand ${name}`);
    return [{ name, type: branch.type, options: descend(branch.options, rest) }];
  }

  const options = descend(command.options, path);
  return {
    id: command.id,
    name: command.name,
    type: 1,
    ...(options.length > 0 && { options }),
    ...(!focused && Object.keys(resolved).length > 0 && { resolved }),
  };
}

function isAllowed(option: CommandOption, value: unknown) {
  if (option.type === OptionType.boolean) return typeof value === "boolean";
  if (!fitsType(option.type, value)) return false;
  if (option.choices) return option.choices.some((choice) => choice.value === value);
  if (typeof value === "string") {
    const { length } = [...value];
    return length >= (option.min_length || 1) && length <= (option.max_length ?? 6000);
  }
  const { min_value = -Infinity, max_value = Infinity } = option;
  return Number(value) >= min_value && Number(value) <= max_value;
}
