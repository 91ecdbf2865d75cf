import { ComponentType, InteractionType, MessageFlags, PermissionFlagsBits } from "discord.js";
import { expect, test } from "vitest";
import { playerOf } from "../../src/discord/interactions/context.ts";
import { Press } from "../../src/discord/interactions/incoming.ts";

const user = { id: "1", username: "ann_77", global_name: null };

function press(fields: object) {
  const usual = {
    type: InteractionType.MessageComponent,
    app_permissions: "0",
    data: { custom_id: "spin" },
    member: { user, permissions: "0" },
  };
  return new Press({} as never, { ...usual, ...fields } as never);
}

test.each([
  [{ user }, "ann_77"],
  [{ user: { ...user, global_name: "Ann" } }, "Ann"],
  [{ user: { ...user, global_name: "Ann" }, nick: "Captain" }, "Captain"],
])("the member %j plays as %s", (member, name) => {
  const pressed = press({ member });
  expect(playerOf(pressed.user, pressed.member)).toEqual({ id: "1", name, level: null });
});

test("a press outside a server has a user, and no server or permissions", () => {
  const pressed = press({ member: undefined, user });
  expect(pressed).toMatchObject({ user: { id: "1" }, guildId: null, member: null });
  expect(pressed.memberPermissions).toBeNull();
});

test("an administrator has every permission, and the bot only its own", () => {
  const { Administrator, AttachFiles, ManageGuild } = PermissionFlagsBits;
  const { memberPermissions, appPermissions } = press({
    member: { user, permissions: `${Administrator}` },
    app_permissions: `${AttachFiles}`,
  });
  expect(memberPermissions?.has(ManageGuild)).toBe(true);
  expect(appPermissions.toArray()).toEqual(["AttachFiles"]);
});

test("what was entered is a select's pick or a modal's text, and nothing for a button", () => {
  const component = { type: ComponentType.TextInput, value: " the answer " };
  const modal = press({
    type: InteractionType.ModalSubmit,
    data: { components: [{ type: ComponentType.Label, component }] },
  });
  expect(modal).toMatchObject({ isModal: true, entered: " the answer ", source: null });
  expect(press({ data: { values: ["Ж"] } })).toMatchObject({ isModal: false, entered: "Ж" });
  expect(press({}).entered).toBe("");
});

test.each([
  [undefined, false],
  [MessageFlags.SuppressEmbeds, false],
  [MessageFlags.SuppressEmbeds | MessageFlags.Ephemeral, true],
])("a pressed message with flags %s is private: %s", (flags, isPrivate) => {
  const { source } = press({ message: { id: "2", content: "board", flags } });
  expect(source).toEqual({ id: "2", content: "board", isPrivate });
});
