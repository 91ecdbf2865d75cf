export { bundleBot as setup } from "../stand-in/bundled-bot.ts";
