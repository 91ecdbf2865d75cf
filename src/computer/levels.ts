import type { Level } from "../engine/vocabulary.ts";

/** Everything in which one level differs from another. Shares and chances run from 0 to 1. */
export interface Skill {
  /** It knows no word with a smaller share of running text than this. */
  minWordFrequency: number;
  /** Whether it knows which words go together: pairs, set phrases and full names. */
  knowsPhrases: boolean;
  /** How often it works a letter out from the words, rather than calling a common one. */
  bestLetterChance: number;
  /** How much of the phrase must show before it sees an answer, by what is being played. */
  minShownToSolve: { round: number; tossUp: number; bonus: number };
  /** How sure it must be to buzz. Without `weighsRisks`, also how sure it must be to solve. */
  minConfidence: number;
  /** In a toss-up or the bonus round, the chance that it acts on an answer each time it is asked. */
  reactionChance: number;
  /** Whether it weighs the risks of solving, spinning and buying, or follows simple rules. */
  weighsRisks: boolean;
  /** Without `weighsRisks`, how often it buys a vowel when it could spin. */
  vowelChance: number;
}

export const SKILLS: Readonly<Record<Level, Skill>> = {
  easy: {
    minWordFrequency: 1e-5,
    knowsPhrases: false,
    bestLetterChance: 0.09,
    minShownToSolve: { round: 0.85, tossUp: 0.75, bonus: 0.65 },
    minConfidence: 0.5,
    reactionChance: 0.35,
    weighsRisks: false,
    vowelChance: 0.15,
  },
  normal: {
    minWordFrequency: 5e-7,
    knowsPhrases: false,
    bestLetterChance: 0.55,
    minShownToSolve: { round: 0.65, tossUp: 0.65, bonus: 0.45 },
    minConfidence: 0.6,
    reactionChance: 0.5,
    weighsRisks: false,
    vowelChance: 0.4,
  },
  hard: {
    minWordFrequency: 0,
    knowsPhrases: true,
    bestLetterChance: 1,
    minShownToSolve: { round: 0, tossUp: 0.4, bonus: 0 },
    minConfidence: 0.5,
    reactionChance: 0.85,
    weighsRisks: true,
    vowelChance: 0,
  },
};
