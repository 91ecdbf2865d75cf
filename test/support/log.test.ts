import { expect, it } from "vitest";
import { createLog } from "../../src/support/log.ts";

it("logs an error's code, but no token and no request body", () => {
  const lines: string[] = [];
  const log = createLog("info", ["bot-token"], { write: (line) => lines.push(line) });
  const error = Object.assign(new Error("bot-token failed at /webhooks/12/reply-token/messages"), {
    code: 10015,
    url: "/interactions/34/reply-token/callback",
    requestBody: { content: "the answer" },
  });
  log.warn({ error }, "A reply failed");
  expect(JSON.parse(lines.join("")).error).toMatchObject({
    code: 10015,
    message: "[secret] failed at /webhooks/12/[secret]/messages",
  });
  expect(lines.join("")).not.toMatch(/-token|the answer/);
});
