import type { Move } from "../engine/actions.ts";
import { MODES } from "../engine/modes/index.ts";
import { shareShown } from "./board.ts";
import type { LetterScore } from "./letter-scores.ts";
import type { ComputerPlayer } from "./player.ts";
import { keepsTurn, rivalsOf, type SpinOdds, spinOddsOf, vowelValue } from "./spin-odds.ts";

type Option = "solve" | "spin" | "vowel";

/** After this many wrong answers to a board that cannot change, guessing on is pointless. */
const HOPELESS_AFTER = 100;

/** How sure it must be to solve, as a share of the chance that its safest letter keeps the turn. */
const SOLVE_THRESHOLD = 0.75;

/** The same in Solo, where no rival can gain from its waiting. */
const SOLO_SOLVE_THRESHOLD = 0.85;

/** What a rival is expected to win from a nearly solved board, in average spins. */
const SPINS_A_RIVAL_GAINS = 2;

/** With fewer tokens than this, none is risked merely for points. */
const TOKENS_TO_SPARE = 3;

/** A letter this likely is as good as known. */
const SAFE_CHANCE = 0.9;

export function chooseFromMenu(player: ComputerPlayer): Move {
  const { view, skill } = player;
  const odds = spinOddsOf(view, player.situation.seat);
  if (!odds.revealsLetters && !view.canBuyVowel) return lastResort(player);

  const guess = shareShown(view) >= skill.minShownToSolve.round ? player.guess() : null;
  const choose = skill.weighsRisks ? weighOptions : followSimpleRules;
  const option = choose(player, odds, guess?.confidence ?? 0);
  if (option === "solve" && guess) return { type: "solve", answer: guess.answer };
  if (option === "vowel" || !odds.revealsLetters) {
    return { type: "vowel", letter: player.pick(view.vowels) };
  }
  return { type: "spin" };
}

function followSimpleRules(player: ComputerPlayer, odds: SpinOdds, confidence: number): Option {
  const { view, skill } = player;
  // Nobody solves for nothing while a spin could still win something.
  const canWait = odds.letters !== "" && view.seats[player.situation.seat]?.money === 0;
  if (confidence >= skill.minConfidence) return canWait ? "spin" : "solve";
  const buys = view.canBuyVowel && player.withChance(skill.vowelChance * vowelValue(view, odds));
  return buys ? "vowel" : "spin";
}

/** Chooses by the odds. `confidence` is the chance that its best answer is right. */
function weighOptions(player: ComputerPlayer, odds: SpinOdds, confidence: number): Option {
  const { view } = player;
  const letter = odds.letters === "" ? null : player.bestLetter(odds.letters);
  if (MODES[view.mode].missCosts === "token" && letter) {
    return weighTokens(player, odds, letter, confidence);
  }
  const spinWorth = odds.revealsLetters ? keepsTurn(odds, letter?.chance ?? 0) : 0;
  const vowelWorth = view.canBuyVowel
    ? (odds.hasSpareTurn ? 1 : player.bestLetter(view.vowels).chance) * vowelValue(view, odds)
    : 0;

  if (confidence > 0 && confidence >= SOLVE_THRESHOLD * Math.max(spinWorth, vowelWorth)) {
    return letter && isWorthSpinningOn(player, odds, letter) ? "spin" : "solve";
  }
  return vowelWorth > spinWorth ? "vowel" : "spin";
}

/** Whether to play for more money first, with an answer in hand. */
function isWorthSpinningOn(player: ComputerPlayer, odds: SpinOdds, letter: LetterScore): boolean {
  const { view, seat } = player.situation;
  const { money = 0, total = 0 } = view.seats[seat] ?? {};
  const rivals = rivalsOf(view, seat);
  if (view.round === view.roundLimit) {
    // Only the lead matters now: take it if solving does, and play on if not.
    return rivals.some((rival) => rival.total >= total + money);
  }
  const gain = odds.call * (odds.perTile * letter.tiles + odds.perHit * letter.chance);
  const losesTurn = 1 - keepsTurn(odds, letter.chance);
  const rivalsGain = SPINS_A_RIVAL_GAINS * odds.perTile;
  if (MODES[view.mode].banksEachTurn) {
    return gain > odds.bankrupt * money + losesTurn * rivalsGain;
  }
  // Losing the turn may lose its own money, and let a rival bank theirs and more.
  const rivalsPrize = Math.max(0, ...rivals.map((rival) => rival.money)) + rivalsGain;
  return gain > losesTurn * (money + rivalsPrize);
}

/**
 * A wrong letter and a wrong answer both cost a token, but a letter of the best answer is right
 * whenever that answer is, and tells more. So only the wheel's own risk makes solving early pay.
 */
function weighTokens(
  player: ComputerPlayer,
  odds: SpinOdds,
  letter: LetterScore,
  confidence: number,
): Option {
  const { view, seat } = player.situation;
  if (odds.call === 1) return "spin";
  if (confidence < SOLO_SOLVE_THRESHOLD * odds.call * letter.chance) return "spin";
  if (view.tokens < TOKENS_TO_SPARE || letter.chance < SAFE_CHANCE) return "solve";
  const points = view.seats[seat]?.money ?? 0;
  return odds.call * (points + odds.perTile * letter.tiles) > points ? "spin" : "solve";
}

/** No letter can be had, so all that is left is an answer nobody has tried. */
function lastResort(player: ComputerPlayer): Move {
  const { view, ruledOut } = player.situation;
  const hasPerson = view.seats.some(({ level, hasLeft }) => level === null && !hasLeft);
  // A spin hands the turn on. Among computers alone it would go round for ever.
  const giveUp: Move = hasPerson ? { type: "spin" } : { type: "quit" };
  const isHopeless = ruledOut.length >= HOPELESS_AFTER && shareShown(view) < 1;
  if (isHopeless && (view.canSpin || !hasPerson)) return giveUp;
  const answer = player.guess()?.answer ?? player.wildGuess();
  return answer === null ? giveUp : { type: "solve", answer };
}
