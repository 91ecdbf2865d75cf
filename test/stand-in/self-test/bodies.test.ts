import { expect, test } from "vitest";
import { openApiFile } from "../rules/open-api.ts";
import { button, COMMANDS, input, MODAL, row, select, setUp } from "./harness.ts";

const x = (length: number) => "x".repeat(length);
const many = <T>(length: number, make: (name: string) => T) =>
  Array.from({ length }, (_, index) => make(`n${index}`));
const inRow = (...parts: object[]) => ({ components: [row(...parts)] });
const ID = "123456789012345678";

test.each([
  ["content", { content: x(2001) }],
  ["embeds", { embeds: many(2, () => ({ description: x(3001) })) }],
  ["components", { components: many(6, (name) => row(button(name))) }],
  ["components.0.components", inRow(...many(6, button))],
  ["duplicate custom_id", { components: many(2, () => row(button("a"))) }],
  ["custom_id", inRow(button("a", { custom_id: x(101) }))],
  ["label", inRow(button(x(81)))],
  ["link button", inRow(button("a", { style: 5 }))],
  ["not an emoji", inRow(button("a", { emoji: { name: "A" } }))],
  ["options", inRow(select(...many(26, String)))],
  ["duplicate option value", inRow(select("a", "A"))],
  ["row to itself", inRow(select("a"), button("b"))],
  ["parsed and listed", { allowed_mentions: { parse: ["users"], users: [ID] } }],
  ["not a snowflake", { allowed_mentions: { users: ["computer"] } }],
  ["flag", { flags: 2 }],
  ["private", { flags: 64 }],
  ["nonce", { nonce: x(26) }],
  ["has no file", { attachments: [{ id: "0" }] }],
])("a message is refused for its %s", async (reason, body) => {
  const { discord, channel, send } = await setUp({ openApi: false });
  expect(await send({ content: "hi", ...body })).toMatchObject({ status: 400, code: 50035 });
  expect(discord.violations).toEqual([expect.stringContaining(reason)]);
  expect(channel.messages).toEqual([]);
});

test("a message at the limits is accepted, and an empty one is not", async () => {
  const { send, edit } = await setUp();
  const components = many(5, (outer) => row(...many(5, (inner) => button(outer + inner))));
  const { status, json } = await send({ content: x(2000), components });
  expect(status).toBe(200);
  expect((await send({ content: " \n" })).code).toBe(50006);
  expect((await edit(json.id, { content: "", components: [] })).code).toBe(50006);
});

test.skipIf(!openApiFile)("the OpenAPI description refuses what the rules miss", async () => {
  const { discord, send } = await setUp();
  expect((await send({ content: "hi", tts: "yes" })).code).toBe(50035);
  expect(discord.violations).toEqual([expect.stringContaining("OpenAPI")]);
});

test.each([
  ["title", { title: x(46) }],
  ["components", { components: [] }],
  ["components", { components: many(6, (custom_id) => input({ custom_id })) }],
  ["duplicate custom_id", { components: [input(), input()] }],
  ["disabled", { components: [input({ disabled: true })] }],
  ["placeholder", { components: [input({ placeholder: x(101) })] }],
])("a modal is refused for its %s", async (reason, change) => {
  const { discord, ann, routesOf } = await setUp({ openApi: false });
  const { callback } = routesOf(ann.command("ping"));
  expect((await callback(9, { ...MODAL, ...change })).code).toBe(50035);
  expect(discord.violations).toEqual([expect.stringContaining(reason)]);
  expect((await callback(9, MODAL)).status).toBe(204);
});

const option = (name: string, more = {}) => ({ type: 3, name, description: "d", ...more });
const choices = [{ name: "a", value: "a" }];
const longChoices = many(25, () => ({ name: x(100), value: x(100) }));

test.each([
  ["lower case", { name: "Ping" }],
  ["description", { description: x(101) }],
  ["options", { options: many(26, option) }],
  ["duplicate option", { options: [option("a"), option("a")] }],
  ["come first", { options: [option("a"), option("b", { required: true })] }],
  ["mixed", { options: [option("a", { type: 1 }), option("b")] }],
  ["nested", { options: [option("a", { type: 1, options: [option("b", { type: 1 })] })] }],
  ["both autocomplete", { options: [option("a", { autocomplete: true, choices })] }],
  ["does not fit", { options: [option("a", { type: 4, choices })] }],
  ["top-level", { options: [option("a", { type: 1, default_member_permissions: "0" })] }],
  ["8000", { options: many(2, (name) => option(name, { choices: longChoices })) }],
])("a command is refused: %s", async (reason, change) => {
  const { discord, call, commandsPath } = await setUp({ openApi: false });
  expect((await call("PUT", commandsPath, [{ ...COMMANDS[0], ...change }])).code).toBe(50035);
  expect(discord.violations).toEqual([expect.stringContaining(reason)]);
  expect(discord.commands.all).toHaveLength(COMMANDS.length);
});

test("commands come back with defaults, without blanks, and with a version per change", async () => {
  const { call, commandsPath } = await setUp();
  const [ping, , game] = (await call("GET", commandsPath)).json;
  expect(ping).toMatchObject({ type: 1, nsfw: false, default_member_permissions: null });
  expect(game.options[0].options[1]).not.toHaveProperty("required");
  const put = async (more: object) =>
    (await call("PUT", commandsPath, [{ ...COMMANDS[0], ...more }])).json;
  expect(await put({ options: [] })).toEqual([ping]);
  const [changed] = await put({ description: "new" });
  expect(changed.id).toBe(ping.id);
  expect(changed.version).not.toBe(ping.version);
});
