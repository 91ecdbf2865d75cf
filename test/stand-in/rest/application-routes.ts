import { Refusal } from "../refusal.ts";
import { commandList, isEntryPoint } from "../rules/commands.ts";
import { parse } from "../rules/parse.ts";
import type { StandIn } from "../stand-in.ts";
import { userJson } from "../world/user.ts";
import type { InteractionContext } from "./request.ts";

export function applicationRoutes(discord: StandIn) {
  function requireOwnId({ parts }: InteractionContext) {
    if (parts.application !== discord.botUser.id) {
      throw new Refusal("unknownApplication", "the application id is not the token's");
    }
  }

  function getCommands(context: InteractionContext) {
    requireOwnId(context);
    const { all } = discord.commands;
    if (context.query.get("with_localizations") !== "true") return all.map(withoutLocalizations);
    return all.map((it) => ({ name_localizations: null, description_localizations: null, ...it }));
  }

  function getServerCommands(context: InteractionContext) {
    requireOwnId(context);
    const server = discord.servers.find(({ id }) => id === context.parts.id);
    if (!server?.hasCommands) throw new Refusal("noAccess");
    return [];
  }

  function putCommands(context: InteractionContext) {
    requireOwnId(context);
    const commands = parse(commandList, context.body);
    for (const command of commands) {
      // The description has an integer here, but the documentation, which wins, has a string.
      discord.checkSchema?.("command", { ...command, default_member_permissions: null });
    }
    if (discord.commands.all.some(isEntryPoint) && !commands.some(isEntryPoint)) {
      throw new Refusal("entryPointRemoved", "the list leaves out the Entry Point command");
    }
    if (!discord.allowsUserInstalls && commands.some((it) => it.integration_types?.includes(1))) {
      throw new Refusal("invalidBody", "the application does not allow user installs");
    }
    discord.commands.replace(commands);
    return discord.commands.all;
  }

  function gateway() {
    return {
      url: discord.gateway.url,
      shards: discord.options.shards,
      session_start_limit: discord.gateway.sessionStartLimit(),
    };
  }

  function application() {
    const { id, name } = discord.botUser;
    const bot = userJson(discord.botUser);
    const integration_types_config = { 0: {}, ...(discord.allowsUserInstalls && { 1: {} }) };
    return {
      id,
      name,
      bot,
      icon: null,
      description: "",
      bot_public: true,
      flags: 0,
      integration_types_config,
    };
  }

  const user = () => userJson(discord.botUser);
  return { getCommands, putCommands, gateway, application, getServerCommands, user };
}

function withoutLocalizations(command: object): unknown {
  return JSON.parse(
    JSON.stringify(command, (key, value) => (key.endsWith("_localizations") ? undefined : value)),
  );
}
