import { z } from "zod";
import { rows } from "./components.ts";
import { parse, snowflake, text } from "./parse.ts";

export const EPHEMERAL = 64;
export const LOADING = 128;
const SUPPRESS_EMBEDS = 4;
const SILENT = 4096;

const embed = z.looseObject({
  title: text(0, 256).optional(),
  description: text(0, 4096).optional(),
  fields: z
    .array(z.looseObject({ name: text(1, 256), value: text(1, 1024) }))
    .max(25)
    .optional(),
  footer: z.looseObject({ text: text(1, 2048) }).optional(),
  author: z.looseObject({ name: text(1, 256) }).optional(),
});
export type Embed = z.infer<typeof embed>;

export function textsOf({ author, title, description, fields = [], footer }: Embed) {
  const inFields = fields.flatMap(({ name, value }) => [name, value]);
  return [author?.name, title, description, ...inFields, footer?.text].flatMap((it) => it || []);
}

const ids = z.array(snowflake).max(100).nullish();
const allowedMentions = z
  .looseObject({
    parse: z.array(z.enum(["users", "roles", "everyone"])).nullish(),
    users: ids,
    roles: ids,
  })
  .refine(
    (it) => !it.parse?.some((kind) => kind !== "everyone" && it[kind]?.length),
    "a kind is both parsed and listed",
  );

const messageBody = z.looseObject({
  content: text(0, 2000).nullish(),
  embeds: z
    .array(embed)
    .max(10)
    .refine((all) => all.flatMap(textsOf).join("").length <= 6000, "over 6000 characters in all")
    .nullish(),
  components: rows.nullish(),
  allowed_mentions: allowedMentions.nullish(),
  attachments: z
    .array(z.looseObject({ id: z.coerce.string(), description: text(0, 1024).nullish() }))
    .max(10)
    .nullish(),
  flags: z
    .int()
    .refine((it) => (it & ~(EPHEMERAL | SUPPRESS_EMBEDS | SILENT)) === 0, "unsupported flag")
    .nullish(),
  nonce: z.union([text(0, 25), z.int()]).nullish(),
  enforce_nonce: z.boolean().nullish(),
  message_reference: z.looseObject({ message_id: snowflake }).nullish(),
});
export type MessageBody = z.infer<typeof messageBody>;

export function parseMessage(body: unknown) {
  return parse(messageBody, body);
}

/** Who a new message notifies: user ids, `&` and a role id, `@everyone` or `@here`. */
export function pingedBy(body: MessageBody, viaInteraction: boolean) {
  const allowed = body.allowed_mentions ?? {
    parse: viaInteraction ? ["users"] : ["users", "roles", "everyone"],
    users: [],
    roles: [],
  };
  const parsed = new Set(allowed.parse);
  const prose = (body.content ?? "").replace(/```.*?```/gs, "");
  const pinged = new Set<string>();
  for (const [mention, sigil, id] of prose.matchAll(/<@([!&]?)(\d+)>|@everyone|@here/g)) {
    const kind = sigil === "&" ? "roles" : "users";
    if (id === undefined) {
      if (parsed.has("everyone")) pinged.add(mention);
    } else if (parsed.has(kind) || allowed[kind]?.some((listed) => listed === id)) {
      pinged.add(kind === "roles" ? `&${id}` : id);
    }
  }
  return [...pinged];
}
