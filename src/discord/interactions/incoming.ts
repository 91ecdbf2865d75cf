import {
  type APIInteractionGuildMember,
  type APIMessageComponentInteraction,
  type APIModalSubmitInteraction,
  ApplicationIntegrationType,
  type AutocompleteInteraction,
  type ChatInputCommandInteraction,
  type Client,
  ComponentType,
  type InteractionContextType,
  InteractionType,
  MessageFlags,
  PermissionsBitField,
} from "discord.js";
import { dmScopeOf } from "../../games/request.ts";

export type Answerable = ChatInputCommandInteraction | Press;
export type Incoming = Answerable | AutocompleteInteraction;

type Payload = APIMessageComponentInteraction | APIModalSubmitInteraction;

/** The message that a press, or the modal that it opened, came from. */
export interface PressedMessage {
  id: string;
  content: string;
  isPrivate: boolean;
}

/**
 * A button, a select or a submitted modal, read straight from Discord's event. It has the fields
 * that it shares with discord.js's commands under the same names. discord.js's own classes would
 * build an object for every part of the pressed board, of which nothing here reads more than this.
 */
export class Press {
  readonly client: Client;
  readonly id: string;
  readonly token: string;
  readonly applicationId: string;
  readonly guildId: string | null;
  readonly channelId: string | null;
  readonly context: InteractionContextType | null;
  /** `guildId` is set if a server's install, and not only a user's, allowed this. */
  readonly authorizingIntegrationOwners: { guildId: string | null };
  readonly locale: string;
  readonly guildLocale: string | null;
  readonly user: { id: string; displayName: string };
  readonly member: APIInteractionGuildMember | null;
  readonly customId: string;
  readonly isModal: boolean;
  /** What the member picked in a select or typed in a modal. */
  readonly entered: string;
  /** What they typed in each of a modal's boxes. */
  readonly inputs: readonly string[];
  readonly source: PressedMessage | null;
  readonly #appPermissions: string;

  constructor(client: Client, payload: Payload) {
    const { message, member } = payload;
    const user = member?.user ?? payload.user;
    this.client = client;
    this.id = payload.id;
    this.token = payload.token;
    this.applicationId = payload.application_id;
    this.guildId = payload.guild_id ?? null;
    this.channelId = payload.channel?.id ?? null;
    this.context = payload.context ?? null;
    this.authorizingIntegrationOwners = {
      guildId:
        payload.authorizing_integration_owners?.[ApplicationIntegrationType.GuildInstall] ?? null,
    };
    this.locale = payload.locale;
    this.guildLocale = payload.guild_locale ?? null;
    this.user = { id: user?.id ?? "", displayName: user?.global_name ?? user?.username ?? "" };
    this.member = member ?? null;
    this.customId = payload.data.custom_id;
    this.isModal = payload.type === InteractionType.ModalSubmit;
    this.inputs = inputsOf(payload);
    this.entered = ("values" in payload.data ? payload.data.values[0] : this.inputs[0]) ?? "";
    this.source = message
      ? {
          id: message.id,
          content: message.content,
          isPrivate: ((message.flags ?? 0) & MessageFlags.Ephemeral) !== 0,
        }
      : null;
    this.#appPermissions = payload.app_permissions;
  }

  get appPermissions(): PermissionsBitField {
    return new PermissionsBitField(BigInt(this.#appPermissions));
  }

  get memberPermissions(): PermissionsBitField | null {
    return this.member && new PermissionsBitField(BigInt(this.member.permissions));
  }
}

/** A server keeps one scope with or without the bot, so adding the bot loses no game or streak. */
export function scopeOf({ guildId, channelId }: Incoming): string {
  return guildId ?? dmScopeOf(channelId ?? "");
}

/** Members are always raw, since discord.js caches no server, but its types do not know that. */
export function roleIdsOf({ member }: Incoming): string[] {
  return Array.isArray(member?.roles) ? member.roles : [];
}

/** Each text input of the bot's modals is under a label. */
function inputsOf({ type, data }: Payload): string[] {
  if (type === InteractionType.MessageComponent) return [];
  return data.components.flatMap((part) =>
    part.type === ComponentType.Label && part.component.type === ComponentType.TextInput
      ? [part.component.value]
      : [],
  );
}
