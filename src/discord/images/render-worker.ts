import { drawBoard } from "../../format/picture/draw.ts";
import { drawSpin } from "../../format/picture/spin.ts";
import { THEME_NAMED } from "../../format/picture/theme.ts";
import { serve } from "../../support/background.ts";
import type { BoardOrder, SpinOrder } from "./renderer.ts";

serve((order: BoardOrder | SpinOrder) => {
  const theme = THEME_NAMED[order.theme];
  return "tableau" in order ? drawBoard(order.tableau, theme) : drawSpin(order.ring, theme);
});
