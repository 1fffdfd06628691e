// What Targets and Breakout both show of a challenge link.
import { address, grouped } from "../dom.js";

/**
 * @param {string} game
 * @param {{challenge: string | null, score_to_beat: number | null}} view
 * @param {number | null} score Of a game that has ended.
 */
export function challengeValues(game, { challenge, score_to_beat }, score) {
  const toBeat = grouped(score_to_beat ?? 0);
  let verdict = `A friend scored ${toBeat} on this very game. Beat it!`;
  if (score !== null) {
    verdict =
      score > (score_to_beat ?? 0) ? `You beat your friend's ${toBeat}!` : `The score to beat is still ${toBeat}.`;
  }
  return { challenged: score_to_beat !== null, verdict, link: address(game, challenge) };
}
