export { decide as default } from "./decide.ts";
