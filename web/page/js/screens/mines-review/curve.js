// The shapes of a review's graph, in a square of 100 by 100 units whose top left corner is 0,0.

import { makeSvg } from "../../dom.js";

/** @import { ReviewStep } from "#app" */

/**
 * How high the curve is before a step's click, in percent.
 * @param {ReviewStep} step
 */
function heightOf({ chance, percent_uncovered }) {
  return chance ? 100 * chance.before : percent_uncovered;
}

/**
 * The curve and its falls. The curve is level until a step's click, and then jumps.
 * @param {ReviewStep[]} steps
 * @param {number[]} places The place of each step's click along the graph, from 0 to 1.
 */
export function curveOf(steps, places) {
  const corners = steps.flatMap((step, index) => {
    const y = 100 - heightOf(step);
    return [`${100 * (places[index - 1] ?? 0)},${y}`, `${100 * places[index]},${y}`];
  });
  const points = corners.join(" ");
  return [
    makeSvg("polygon", { points: `0,100 ${points} 100,100` }),
    makeSvg("polyline", { points }),
    ...steps.flatMap((step, index) => fallsOf(step, 100 * places[index])),
  ];
}

/**
 * An upright line for what the player's choice threw away, and under it one for what luck took.
 * @param {ReviewStep} step
 * @param {number} x
 */
function fallsOf({ chance }, x) {
  if (!chance) return [];
  const afterChoice = chance.before - chance.lost_by_choice;
  const falls = [
    { cause: "by-luck", from: afterChoice, to: afterChoice - chance.lost_by_luck },
    { cause: "by-choice", from: chance.before, to: afterChoice },
  ];
  return falls
    .filter(({ from, to }) => to < from)
    .map(({ cause, from, to }) =>
      makeSvg("line", { class: cause, x1: x, x2: x, y1: 100 - 100 * from, y2: 100 - 100 * to }),
    );
}
