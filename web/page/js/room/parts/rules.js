// A room's rules and its news, in sentences.

import { WORDS } from "../words.js";

/** @import { Options, RoundEnd } from "#room" */

/** @param {Options} options */
export function rulesOf(options) {
  const sentences = [WORDS.ruleOfWins(options.wins)];
  if (options.game === "mines") sentences.push(WORDS.ruleOfPenalty(options.penalty));
  else if (options.game === "streamline") sentences.push(WORDS.ruleOfGoal[options.goal]);
  else
    sentences.push(
      WORDS.ruleOfLine(options.in_a_row),
      WORDS.ruleOfClock(options.clock, options.increment),
    );
  return sentences.join(" ");
}

/**
 * Who won a round, as told to the player who has this name.
 * @param {RoundEnd} result
 * @param {string | null} ownName
 */
export function verdictOf({ round, winner, champion }, ownName) {
  if (winner === null) return WORDS.nobodyWon(round);
  if (winner === ownName) return champion ? WORDS.youWonMatch : WORDS.youWonRound(round);
  return champion ? WORDS.wonMatch(winner) : WORDS.wonRound(winner, round);
}

/** @param {Options} options */
export const isRace = ({ game }) => game === "mines" || game === "streamline";
