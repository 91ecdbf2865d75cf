import type { Move } from "./actions.ts";
import { picksRemaining } from "./bonus.ts";
import { type Game, isMidPuzzle, type Moment, type Phase, type Seat, type Stage } from "./game.ts";
import { without } from "./letters.ts";
import { MODES } from "./modes/index.ts";
import { alphabetOf, isAnyHidden, tilesOf } from "./puzzle.ts";
import { winnersOf } from "./ranking.ts";
import { canSpin, lettersFor, whyCannotBuyVowel } from "./round.ts";
import { whyCannotJoin } from "./seating.ts";
import { toMove } from "./seats.ts";
import type { Language, ModeName, Pace, Wedge } from "./vocabulary.ts";
import { wheelOf } from "./wheel.ts";

export const HIDDEN = "_";

/** The public state of a game. Boards and computer players are given nothing else. */
export interface View {
  mode: ModeName;
  language: Language;
  stage: Stage;
  phase: Phase;
  round: number;
  roundLimit: number | null;
  pace: Pace;
  hint: string;
  /** One for each position: `HIDDEN`, a space, or what shows there. */
  tiles: string[];
  /** The positions that the last move revealed. */
  lit: number[];
  /** Letters called so far, in order. A toss-up uncovers positions without calling letters. */
  called: string;
  /** Letters not yet called. */
  consonants: string;
  vowels: string;
  /** Null where the board does not say. */
  anyConsonantHidden: boolean | null;
  anyVowelHidden: boolean | null;
  wheel: readonly Wedge[];
  /** The position in `wheel` at which the last spin stopped. */
  pointer: number | null;
  seats: readonly Seat[];
  /** The one seat whose move it is, if there is one. */
  turn: number | null;
  /** Which of that seat's members is to move. */
  mover: number;
  tokens: number;
  pot: number;
  /** The seats that have solved the puzzle, quickest first. */
  solvers: number[];
  /** What the player on turn can do without a penalty. */
  canSpin: boolean;
  canBuyVowel: boolean;
  canJoin: boolean;
  /** The letters on offer when the game is asking for one. */
  pickable: string;
  /** Empty until the game is over. Several seats are a tie. */
  winners: number[];
  bestMoment: Moment | null;
  /** The names that `credited` events refer to. A forgotten author's is empty. */
  authors: string[];
}

export function viewOf(game: Game): View {
  const { phase } = game;
  const { consonants, vowels } = alphabetOf(game);
  const isShown = !isMidPuzzle(game);
  const price = MODES[game.mode].vowelPrice;
  // Players need this to choose between spinning and buying. Elsewhere it would be a free clue.
  const showsWhatIsHidden = game.stage.kind === "round" && price !== null;
  const anyHidden = (letters: string): boolean | null =>
    showsWhatIsHidden ? !isShown && isAnyHidden(game, letters) : null;
  const isAtMenu = phase.kind === "menu" || phase.kind === "vowel";
  const mover = toMove(game);
  return {
    mode: game.mode,
    language: game.language,
    stage: game.stage,
    phase,
    round: game.round,
    roundLimit: game.roundLimit,
    pace: game.pace,
    hint: game.puzzle.category,
    // A phrase's own underscore would pass for a hidden letter.
    tiles: tilesOf(game).map(({ text, hides }) =>
      hides && !isShown ? HIDDEN : text.replace(HIDDEN, "-"),
    ),
    lit: game.lit,
    called: game.called,
    consonants: without(consonants, game.called),
    vowels: without(vowels, game.called),
    anyConsonantHidden: anyHidden(consonants),
    anyVowelHidden: anyHidden(vowels),
    wheel: wheelOf(game),
    pointer: game.pointer,
    seats: game.seats,
    turn: mover?.seat ?? null,
    mover: mover?.member ?? 0,
    tokens: game.tokens,
    pot: game.pot,
    solvers: game.solvers,
    canSpin: (isAtMenu || phase.kind === "together") && canSpin(game),
    canBuyVowel: isAtMenu && price !== null && whyCannotBuyVowel(game, price) === null,
    canJoin: whyCannotJoin(game) === null,
    pickable: without(lettersAskedFor(game), game.called),
    winners: winnersOf(game),
    bestMoment: game.bestMoment,
    authors: game.authors.map(({ name }) => name),
  };
}

function lettersAskedFor(game: Game): string {
  const { phase } = game;
  const { consonants, vowels } = alphabetOf(game);
  if (phase.kind === "letter") return lettersFor(game, phase.wedge);
  if (phase.kind === "together") return lettersFor(game);
  if (phase.kind === "vowel") return vowels;
  if (phase.kind !== "bonusPick") return "";
  return without(
    picksRemaining(game, phase.picks).consonants > 0 ? consonants : vowels,
    phase.picks,
  );
}

/** With no more than this share of its letters hidden, a puzzle can usually be read. */
const READABLE_SHARE = 0.25;

/** The move that a player most likely wants next, or null where they must choose a letter. */
export function likelyMove(view: View): Move["type"] | null {
  const { phase, tiles } = view;
  if (phase.kind === "between") return phase.asks ? "playAgain" : null;
  if (phase.kind === "tossUp") return phase.buzzer === null ? "buzz" : "solve";
  if (phase.kind === "crowd" || phase.kind === "bonusSolve") return "solve";
  if (phase.kind !== "menu" && phase.kind !== "together") return null;
  const hidden = tiles.filter((tile) => tile === HIDDEN).length;
  const showing = tiles.filter((tile) => /\p{L}/u.test(tile)).length;
  if (hidden <= (hidden + showing) * READABLE_SHARE) return "solve";
  if (view.canSpin) return "spin";
  return view.canBuyVowel ? "chooseVowel" : "solve";
}
