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

export type CommandOrPress = ChatInputCommandInteraction | Press;
export type Incoming = CommandOrPress | AutocompleteInteraction;

type Payload = APIMessageComponentInteraction | APIModalSubmitInteraction;

/** The message that a press, or the modal that it opened, came from. */
export interface PressedMessage {
  id: string;
  content: string;
  isPrivate: boolean;
}

/**
 * A button press, a select or a submitted modal, in one shape, so that a handler can take any of
 * them. Fields that a slash command also has keep discord.js's names.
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

/** A server's scope id is the same with or without the bot, so adding the bot loses no data. */
export function scopeOf({ guildId, channelId }: Incoming): string {
  return guildId ?? dmScopeOf(channelId ?? "");
}

/** `member` is always Discord's raw object, as no server is cached. The type cannot say so. */
export function roleIdsOf({ member }: Incoming): string[] {
  return Array.isArray(member?.roles) ? member.roles : [];
}

/** The bot's modals wrap each text input in a Label component. */
function inputsOf({ type, data }: Payload): string[] {
  if (type === InteractionType.MessageComponent) return [];
  return data.components.flatMap((part) =>
    part.type === ComponentType.Label && part.component.type === ComponentType.TextInput
      ? [part.component.value]
      : [],
  );
}
