import { type Drawing, drawBoard } from "../../format/picture/draw.ts";
import { drawSpin } from "../../format/picture/spin.ts";
import { THEME_NAMED } from "../../format/picture/theme.ts";
import type { RenderJob } from "./renderer.ts";

export default function render(job: RenderJob): Drawing | Uint8Array {
  if (Date.now() >= job.expiresAt) throw new Error("The picture waited too long to be drawn.");
  const theme = THEME_NAMED[job.theme];
  return "model" in job ? drawBoard(job.model, theme) : drawSpin(job.ring, theme);
}
