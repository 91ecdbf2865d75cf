import type { Refusal } from "../engine/actions.ts";
import type { View } from "../engine/view.ts";
import type { ModeName } from "../engine/vocabulary.ts";

/** Why a request changed nothing. Whoever faces the member puts it into words. */
export type Denial =
  | { code: "rule"; refusal: Refusal; view: View }
  | { code: "channelBusy"; isLobby: boolean; isSeated: boolean; freeAt: number | null }
  | { code: "seatCount" | "fixedRounds" | "wheelUnusable"; mode: ModeName }
  | { code: "tooManyPlayers"; mode: ModeName; seats: number; players: number }
  | { code: "packTooSmall"; needed: number; count: number }
  | { code: "dailyOver"; answer: string | null }
  | { code: "unknownTimeZone"; name: string }
  | {
      code:
        | "repeatedRequest"
        | "noGame"
        | "gameGone"
        | "stale"
        | "notBegun"
        | "alreadyBegun"
        | "alreadySeated"
        | "notInLobby"
        | "notHost"
        | "tooFewPlayers"
        | "seatedTwice"
        | "dailySpent"
        | "dailyStale";
    };

export class Denied extends Error {
  override readonly name = "Denied";
  readonly denial: Denial;

  constructor(denial: Denial) {
    super(denial.code);
    this.denial = denial;
  }
}
