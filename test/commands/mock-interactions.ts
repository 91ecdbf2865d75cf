import { ComponentType, InteractionType, PermissionsBitField } from "discord.js";
import { vi } from "vitest";
import type { TokenRequest } from "../../src/discord/delivery/transport.ts";
import { type Incoming, Press } from "../../src/discord/interactions/incoming.ts";

export interface Person {
  id: string;
  displayName: string;
  bot?: boolean;
  /** Named in an option, but not a member of the server. */
  isStranger?: boolean;
  permissions?: ("ManageMessages" | "ManageGuild")[];
  roles?: string[];
}

interface Upload {
  name: string;
  url: string;
  size: number;
}

export type Values = Record<string, string | number | boolean | Person | Upload>;

interface Component {
  custom_id: string;
  label?: string;
  disabled?: boolean;
  options?: { label: string }[];
}

/** A message, as the bot hands it to its transport. */
export interface Sent {
  content: string;
  components?: { components: Component[] }[];
  flags?: number;
  allowed_mentions?: { users?: string[] };
  files?: { name: string; data: Buffer }[];
}

export interface Shown extends Sent {
  id: string;
}

export type Input =
  | { kind: "command"; line: string; values: Values }
  | { kind: "autocomplete"; line: string; name: string; value: string }
  | { kind: "button"; customId: string; message: Shown }
  | { kind: "select"; customId: string; message: Shown; value: string }
  | { kind: "modal"; customId: string; message: Shown | undefined; value: string };

const CALLBACKS = {
  4: "reply",
  5: "deferReply",
  6: "deferUpdate",
  7: "update",
  9: "showModal",
} as const;

interface Request extends Pick<Sent, "files"> {
  body: Sent & { type?: keyof typeof CALLBACKS; data?: Sent };
}

let lastId = 0;

type Route = (route: string, request: Request) => Promise<unknown>;
const routesByToken = new Map<string, { post: Route; patch: Route; delete(): unknown }>();

/** Hands each request to the mocked interaction whose token it carries. */
export const mockTransport = {
  async send({ method, route, message }: TokenRequest) {
    const routes = routesByToken.get(route.split("/")[3] ?? "");
    if (!routes) throw new Error(`No interaction has the token in ${route}.`);
    if (method === "DELETE") return routes.delete();
    return routes[method === "POST" ? "post" : "patch"](route, message as Request);
  },
};

/** Adds a message to a channel's list. */
export function show(messages: Shown[], sent: Sent) {
  const message = { ...sent, id: `${++lastId}` };
  messages.push(message);
  return message;
}

export function controlsOf(message: Sent | undefined) {
  return (message?.components ?? [])
    .flatMap((row) => row.components)
    .filter(({ disabled }) => !disabled)
    .flatMap(({ custom_id: customId, label = "", options }) =>
      (options ?? [{ label }]).map((it) => ({ label: it.label, customId, isSelect: !!options })),
    );
}

/** A press, or the parts of a discord.js command that the bot uses. What it sends lands in `messages`. */
export function mockInteraction(person: Person, input: Input, messages: Shown[], more = {}) {
  const said: Sent[] = [];
  const source = "message" in input ? input.message : undefined;
  const post = (sent: Sent) => {
    said.push(sent);
    return show(messages, sent);
  };
  const [commandName, ...words] = "line" in input ? input.line.split(" ") : [];
  const option = (name: string) => (input.kind === "command" ? (input.values[name] ?? null) : null);
  const typed = "value" in input ? input.value : "";
  const is =
    (...kinds: Input["kind"][]) =>
    () =>
      kinds.includes(input.kind);

  /** The message of the first response, which the token can go on editing. */
  let original: Shown | undefined;
  const pressed = () => messages.find(({ id }) => id === source?.id);
  const callbacks = {
    reply: vi.fn(async (sent: Sent) => {
      original = post(sent);
      return { resource: { message: original } };
    }),
    deferUpdate: vi.fn(async (_nothing: Sent) => {
      original = pressed();
    }),
    deferReply: vi.fn(async (_options: Sent) => {}),
    update: vi.fn(async (sent: Sent) => {
      said.push({ ...sent, ...(source?.flags && { flags: source.flags }) });
      original = pressed();
      Object.assign(original ?? {}, sent);
    }),
    showModal: vi.fn(async (_modal: Sent & { custom_id?: string }) => {}),
  };
  const rest = {
    delete: vi.fn(async () => {}),
    post: async (_route: string, { body, files }: Request) => {
      const sent = { ...(body.data ?? body), ...(files && { files }) };
      return body.type ? callbacks[CALLBACKS[body.type]](sent) : post(sent);
    },
    patch: async (route: string, { body, files }: Request) => {
      const id = /messages\/(\d+)$/.exec(route)?.[1];
      const target = id ? messages.find((it) => it.id === id) : original;
      if (!target) {
        original = post({ ...body, files, flags: callbacks.deferReply.mock.lastCall?.[0].flags });
        return original;
      }
      if (callbacks.deferUpdate.mock.calls.length > 0) said.push({ ...body, files });
      return Object.assign(target, body, { files });
    },
  };

  const id = `${++lastId}`;
  const token = `interaction-token-${id}`;
  routesByToken.set(token, rest);
  const mock = {
    id,
    applicationId: "application",
    token,
    guildId: "server",
    channelId: "channel",
    channel: null,
    user: person,
    member: { nick: null, roles: person.roles },
    memberPermissions: new PermissionsBitField(person.permissions),
    appPermissions: new PermissionsBitField(["ViewChannel", "SendMessages", "AttachFiles"]),
    commandName,
    options: {
      getSubcommand: () => words.at(-1),
      getSubcommandGroup: () => (words.length > 1 ? words[0] : null),
      getFocused: () => input,
      getString: option,
      getInteger: option,
      getBoolean: option,
      getAttachment: option,
      getUser: option,
      getRole: option,
      getMember: (name: string) => ((option(name) as Person).isStranger ? null : { nick: null }),
    },
    isAutocomplete: is("autocomplete"),
    isChatInputCommand: is("command"),
    respond: vi.fn(async (_choices: { name: string }[]) => {}),
    ...callbacks,
    rest,
    ...more,
  };
  if (!("customId" in input)) return { mock, said, interaction: mock as unknown as Incoming };
  const box = { type: ComponentType.TextInput, value: typed };
  const press = new Press(
    {} as never,
    {
      id,
      token,
      type: input.kind === "modal" ? InteractionType.ModalSubmit : InteractionType.MessageComponent,
      application_id: mock.applicationId,
      guild_id: mock.guildId,
      channel: { id: mock.channelId },
      app_permissions: `${mock.appPermissions.bitfield}`,
      member: {
        user: { id: person.id, username: person.displayName },
        roles: person.roles,
        permissions: `${mock.memberPermissions.bitfield}`,
      },
      message: source,
      data: {
        custom_id: input.customId,
        ...(input.kind === "select" && { values: [typed] }),
        ...(input.kind === "modal" && {
          components: [{ type: ComponentType.Label, component: box }],
        }),
      },
    } as never,
  );
  return { mock, said, interaction: Object.assign(press, more) };
}
