import {
  type APIInteraction,
  type APIUser,
  ApplicationCommandType,
  AutocompleteInteraction,
  ChatInputCommandInteraction,
  Client,
  ClientUser,
  InteractionType,
  Options,
  type REST,
} from "discord.js";
import { type Incoming, Press } from "../interactions/incoming.ts";

/**
 * Turns the gateway's payloads into interactions. Its discord.js client never logs in: one that did
 * would hold back interactions until every shard was ready, and cache each server's channels and
 * roles. discord.js's types hide the constructors, hence `Reflect.construct`.
 */
export class InteractionReader {
  readonly #client = new Client({
    intents: [],
    // Otherwise it reads SHARDS from the environment, in a format of its own.
    shards: [0],
    makeCache: Options.cacheWithLimits({ UserManager: 0 }),
  });

  constructor(rest: REST) {
    this.#client.rest = rest;
  }

  setBotUser(user: APIUser): void {
    this.#client.user = Reflect.construct(ClientUser, [this.#client, user]);
  }

  /** Undefined for the kinds of command that the bot does not have. */
  read(payload: APIInteraction): Incoming | undefined {
    switch (payload.type) {
      case InteractionType.MessageComponent:
      case InteractionType.ModalSubmit:
        return new Press(this.#client, payload);
      case InteractionType.ApplicationCommandAutocomplete:
        return Reflect.construct(AutocompleteInteraction, [this.#client, payload]);
      case InteractionType.ApplicationCommand:
        if (payload.data.type !== ApplicationCommandType.ChatInput) return undefined;
        return Reflect.construct(ChatInputCommandInteraction, [this.#client, payload]);
      default:
        return undefined;
    }
  }
}
