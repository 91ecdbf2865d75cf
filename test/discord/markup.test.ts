import { expect, test } from "vitest";
import { quote } from "../../src/discord/messages/markup.ts";

test.each([
  ["Ann O'Neil 2", "Ann O'Neil 2"],
  ["**bold** _it_ ~~x~~ ||s||", "\\*\\*bold\\*\\* \\_it\\_ \\~\\~x\\~\\~ \\|\\|s\\|\\|"],
  ["ends in \\", "ends in \\\\"],
  ["# big", "\\# big"],
  ["-# small", "\\-# small"],
  [">>> quoted", "\\>>> quoted"],
  ["1. listed", "1\\. listed"],
  ["a\n# b", "a # b"],
  ["```js", "ˋˋˋjs"],
  ["@everyone", "@·everyone"],
  ["<@&1> <#2> <t:3>", "<·@·&1> <·#2> <·t:·3>"],
  ["[x](https://a.example)", "\\[x\\](https:·//a.example)"],
  ["invite.example/abc", "invite.·example/abc"],
])("%j stays text outside a code block", (text, expected) => {
  expect(quote(text).replaceAll("\u200b", "·")).toBe(expected);
});
