import { serve } from "../support/background.ts";
import { decide } from "./decide.ts";

serve(decide);
