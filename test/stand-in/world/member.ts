import { type Modal, SelectType } from "../rules/components.ts";
import { until } from "../waiting.ts";
import type { Channel } from "./channel.ts";
import { commandData, type OptionValues } from "./command-data.ts";
import { Interaction, InteractionType, ownersFor } from "./interaction.ts";
import type { Label, Message } from "./message.ts";
import { allows } from "./permissions.ts";
import { Role } from "./role.ts";
import type { User } from "./user.ts";

const PATIENCE_MS = 3000;

/** A person in one channel, who can do what Discord's client would let them. */
export class Member {
  readonly user: User;
  readonly channel: Channel;
  readonly permissions: bigint;

  constructor(user: User, channel: Channel, permissions: bigint) {
    this.user = user;
    this.channel = channel;
    this.permissions = permissions;
  }

  get id() {
    return this.user.id;
  }

  get name() {
    return this.user.name;
  }

  get mention() {
    return `<@${this.id}>`;
  }

  /** The same person in another channel, thread or server. */
  in(channel: Channel) {
    return new Member(this.user, channel, this.permissions);
  }

  /** The messages that this person can see, oldest first. */
  get sees() {
    return this.channel.messages.filter((it) => !it.private || it.origin?.userId === this.id);
  }

  async command(line: string, values: OptionValues = {}) {
    return this.#send(InteractionType.command, this.#commandData(line, values));
  }

  /** The names of the suggestions offered for what has been typed into an option. */
  async suggest(line: string, option: string, typed = "", others: OptionValues = {}) {
    const data = this.#commandData(line, { ...others, [option]: typed }, option);
    const { choices } = await this.#send(InteractionType.autocomplete, data);
    return choices.map(({ name }) => name);
  }

  /** Uses a button or a select's option: on `message`, which may be old, or the newest with it. */
  async press(label: Label, message?: Message) {
    const complaint = () => `${this.name} sees no "${label}".\n${this.channel.describe()}`;
    const newest = () => this.sees.findLast((it) => it.control(label));
    const source = message ?? newest() ?? (await until(newest, complaint, PATIENCE_MS));
    const control = source.control(label);
    if (!control || (source.private && source.origin?.userId !== this.id)) {
      throw new Error(complaint());
    }
    const { customId: custom_id, value } = control;
    const kind = value ? { component_type: 3, values: [value] } : { component_type: 2 };
    return this.#send(InteractionType.component, { custom_id, ...kind }, source);
  }

  /** The same as `press`, and reads better for letters. */
  pick(label: Label, message?: Message) {
    return this.press(label, message);
  }

  /** Picks a role or a channel, in the newest select of that kind. */
  async select(picked: Role | Channel) {
    const isRole = picked instanceof Role;
    const type = isRole ? SelectType.role : SelectType.channel;
    const selectIn = ({ components }: Message) =>
      components.flatMap((row) => row.components).find((it) => it.type === type && !it.disabled);
    const source = this.sees.findLast(selectIn);
    const select = source && selectIn(source);
    const kinds = select?.type === SelectType.channel ? select.channel_types : undefined;
    if (!select || (!isRole && kinds?.includes(picked.type) === false)) {
      throw new Error(`${this.name} cannot pick ${picked.name}.\n${this.channel.describe()}`);
    }
    const resolved = isRole
      ? { roles: { [picked.id]: picked.wire() } }
      : { channels: { [picked.id]: picked.resolvedFor(this) } };
    const data = { custom_id: select.custom_id, component_type: type, values: [picked.id] };
    return this.#send(InteractionType.component, { ...data, resolved }, source);
  }

  /** Fills a modal's text inputs in order. Tests reach this through a reply's `submit`. */
  async submit(modal: Modal, answers: string[], source: Message | undefined) {
    const unused = [...answers];
    const components = modal.components.map((part, index) => {
      const id = index * 2 + 1;
      if (part.type === 10) return { type: 10, id };
      const { custom_id, style, required = true, min_length, max_length = 4000 } = part.component;
      const value = unused.shift() ?? part.component.value ?? "";
      const { length } = [...value];
      if (length === 0 ? required : length < (min_length ?? 0) || length > max_length) {
        throw new Error(`No client could submit ${length} characters for "${part.label}".`);
      }
      if (style === 1 && value.includes("\n")) throw new Error(`"${part.label}" takes one line.`);
      return { type: 18, id, component: { type: 4, id: id + 1, custom_id, value } };
    });
    if (unused.length > 0) throw new Error("More answers than the modal has inputs.");
    const data = { custom_id: modal.custom_id, components };
    return this.#send(InteractionType.modalSubmit, data, source?.current ?? source);
  }

  #commandData(line: string, values: OptionValues, focused?: string) {
    const [name = "", ...path] = line.replace(/^\//, "").split(" ");
    const command = this.channel.discord.commands.get(name);
    if (!command) throw new Error(`/${name} is not registered.`);
    const needed = command.default_member_permissions;
    const permitted =
      needed == null ||
      allows(this.permissions, "Administrator") ||
      this.channel.server.openCommands.has(name) ||
      (needed !== "0" && (this.permissions & BigInt(needed)) === BigInt(needed));
    const owners = ownersFor(this, undefined);
    const isOffered =
      command.contexts?.includes(this.channel.context) !== false &&
      command.integration_types?.some((type) => owners[type]);
    if (!permitted || !isOffered) {
      throw new Error(`/${name} is hidden from ${this.name}.`);
    }
    return commandData(this, command, path, values, focused);
  }

  #send(type: number, data: object, source?: Message) {
    const { deleted, locked, server } = this.channel;
    const lockedOut = locked && !allows(this.permissions, "ManageThreads");
    const isInstalled = Object.keys(ownersFor(this, source)).length > 0;
    if (deleted || lockedOut || !isInstalled || !server.available || this.user.bot) {
      throw new Error(`${this.name} cannot use the bot in #${this.channel.name}.`);
    }
    this.channel.reopen();
    return new Interaction(this, type, data, source).send();
  }
}
