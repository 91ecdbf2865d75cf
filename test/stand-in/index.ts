export { BotProcess } from "./bot-process.ts";
export { file } from "./downloads.ts";
export { StandIn } from "./stand-in.ts";
export { until, whileTimePasses } from "./waiting.ts";
export type { Channel } from "./world/channel.ts";
export type { Member } from "./world/member.ts";
export type { Message } from "./world/message.ts";
export type { Reply } from "./world/reply.ts";
