import type { IncomingMessage } from "node:http";
import { Refusal } from "../refusal.ts";
import type { Upload } from "../world/message.ts";
import type { Uplink } from "./uplink.ts";

const MAX_BYTES = 25 * 1024 * 1024;
const CALLBACK = /^\/interactions\/(?<id>\d+)\/(?<token>[^/]+)\/callback$/;
const WEBHOOK = /^\/webhooks\/(?<application>\d+)\/(?<token>[^/]+)$/;
const WEBHOOK_MESSAGE =
  /^\/webhooks\/(?<application>\d+)\/(?<token>[^/]+)\/messages\/(?<id>\d+|@original)$/;
const MESSAGE = /^\/channels\/(?<channel>\d+)\/messages\/(?<id>\d+)$/;
const MEMBER_ROLE = /^\/guilds\/(?<id>\d+)\/members\/(?<user>\d+)\/roles\/(?<role>\d+)$/;
const COMMANDS = /^\/applications\/(?<application>\d+)\/commands$/;

const ROUTES = [
  ["callback", "POST", CALLBACK],
  ["followUp", "POST", WEBHOOK],
  ["editReply", "PATCH", WEBHOOK_MESSAGE],
  ["getReply", "GET", WEBHOOK_MESSAGE],
  ["deleteReply", "DELETE", WEBHOOK_MESSAGE],
  ["send", "POST", /^\/channels\/(?<channel>\d+)\/messages$/],
  ["getMessages", "GET", /^\/channels\/(?<channel>\d+)\/messages$/],
  ["edit", "PATCH", MESSAGE],
  ["getMessage", "GET", MESSAGE],
  ["delete", "DELETE", MESSAGE],
  ["getChannel", "GET", /^\/channels\/(?<channel>\d+)$/],
  ["getServer", "GET", /^\/guilds\/(?<id>\d+)$/],
  ["getChannels", "GET", /^\/guilds\/(?<id>\d+)\/channels$/],
  ["getMember", "GET", /^\/guilds\/(?<id>\d+)\/members\/(?<user>\d+)$/],
  ["giveRole", "PUT", MEMBER_ROLE],
  ["takeRole", "DELETE", MEMBER_ROLE],
  ["getCommands", "GET", COMMANDS],
  [
    "getServerCommands",
    "GET",
    /^\/applications\/(?<application>\d+)\/guilds\/(?<id>\d+)\/commands$/,
  ],
  ["putCommands", "PUT", COMMANDS],
  ["gateway", "GET", /^\/gateway\/bot$/],
  ["user", "GET", /^\/users\/@me$/],
  ["application", "GET", /^(\/oauth2)?\/applications\/@me$/],
] as const;

export type RouteName = (typeof ROUTES)[number][0];
type PathParts = Partial<
  Record<"id" | "token" | "application" | "channel" | "user" | "role", string>
>;

export interface LoggedRequest {
  route: RouteName | undefined;
  method: string;
  /** Without `/api/v10` and the query. */
  path: string;
  channelId: string | undefined;
  body: unknown;
  /** Unset while it hangs, and if it was reset before it took effect. */
  status?: number;
  /** Discord's JSON error code. */
  code?: number;
  /** The injected fault that it met. */
  fault?: string | number;
}

/** What a route's handler is given. */
export interface InteractionContext {
  parts: PathParts;
  query: URLSearchParams;
  body: unknown;
  uploads: Upload[];
}

export function findRoute({ method = "", url = "" }: IncomingMessage) {
  const [fullPath = "", search] = url.split("?");
  const path = fullPath.replace(/^\/api\/v10/, "").replaceAll("%40", "@");
  const found = ROUTES.find(([, verb, pattern]) => verb === method && pattern.test(path));
  const parts: PathParts = found?.[2].exec(path)?.groups ?? {};
  return { route: found?.[0], method, path, parts, query: new URLSearchParams(search) };
}

export async function readBody(request: IncomingMessage, uplink: Uplink) {
  const bytes = await uplink.carry(request);
  if (bytes.length > MAX_BYTES) throw new Refusal("tooLarge", "the request is over 25 MiB");
  const type = request.headers["content-type"] ?? "";
  const uploads: Upload[] = [];
  try {
    if (bytes.length === 0) return { body: undefined, uploads };
    if (type.startsWith("application/json")) return { body: JSON.parse(String(bytes)), uploads };
    const form = await new Response(bytes, { headers: { "content-type": type } }).formData();
    for (const [field, part] of form) {
      if (typeof part === "string") continue;
      const data = Buffer.from(await part.arrayBuffer());
      uploads.push({ slot: field.replace(/\D/g, ""), name: part.name, data });
    }
    return { body: JSON.parse(String(form.get("payload_json") ?? "{}")), uploads };
  } catch {
    throw new Refusal("invalidJson", "the body is neither JSON nor a form that holds JSON");
  }
}
