import { drawBoard } from "../../format/picture/draw.ts";
import { serve } from "../../support/background.ts";
import type { Subject } from "./painter.ts";

serve(({ view, title }: Subject) => drawBoard(view, title));
