import type { GameEvent } from "../../engine/actions.ts";
import { money } from "../../format/amounts.ts";
import { sanitize } from "../../format/text.ts";
import type { MatchView } from "../../games/matches/view.ts";
import type { Translator } from "../../language/translator.ts";
import { letterControls, targetOf } from "./board-controls.ts";
import { onOneLine } from "./controls.ts";
import { codeBlock, type Post } from "./markup.ts";

const VERDICTS = {
  wrong: "crowd.wrong",
  free: "crowd.freeNearMiss",
  counted: "crowd.nearMiss",
} as const;

/** What only the mover is told, in the modes that a whole channel plays at once. */
export function privateReply(
  match: MatchView,
  [event]: readonly GameEvent[],
  translator: Translator,
): Post {
  if (event?.type === "spun" && typeof event.wedge === "number") {
    return letterPicker(match, event.wedge, translator);
  }
  if (event?.type !== "answered") return { content: translator.say("reply.done") };
  if (!event.isRight) {
    const verdict = translator.say(VERDICTS[event.nearMiss ?? "wrong"]);
    return {
      content: `${verdict} ${translator.say("crowd.triesLeft", { left: event.triesLeft })}`,
    };
  }
  const right = translator.say("crowd.right", { amount: money(event.won, translator) });
  const rank = translator.say("crowd.rank", { ...event.rank });
  return { content: `${right}\n${rank}` };
}

/** It repeats the puzzle, since the channel's board may have scrolled away. */
export function letterPicker(match: MatchView, amount: number, translator: Translator): Post {
  const { game } = match;
  const content = translator.say("together.pick", { amount: money(amount, translator) });
  if (!game) return { content };
  return {
    content: `${codeBlock(`${sanitize(game.hint)}\n${sanitize(onOneLine(game))}`)}\n${content}`,
    rows: letterControls(game, targetOf(match), translator),
  };
}
