import { drawBoard } from "../format/picture/draw.ts";
import { serve } from "../support/background.ts";

serve(drawBoard);
