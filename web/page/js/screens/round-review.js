// The review of a round of tic-tac-toe or Mashup, move by move.

import { letFingersMove } from "../board/gestures.js";
import { make, setText } from "../dom.js";
import { BoardScreen } from "../parts/board-screen.js";
import { OfferButtons } from "../parts/offers.js";
import { reviewedButtons } from "../parts/reviewed.js";

/** @import { RoundReviewAction, RoundReviewModel } from "#app" */

/** @type {Record<RoundReviewAction, string>} */
const KEYS = {
  step_back: ",",
  step_forward: ".",
  next_mistake: "m",
  toggle_values: "o",
  play_on: "p",
  new_round: "n",
};

/**
 * A paragraph for each mistake at another step than the one on show, and one for the legend of the
 * values on the board.
 * @param {RoundReviewModel} model
 */
function remarks({ mistakes, step, legend }) {
  const texts = mistakes.filter((mistake) => mistake.step !== step).map(({ words }) => words);
  if (legend !== null) texts.push(legend);
  return texts.map((text) => make("p", { class: "faint" }, text));
}

/** @type {import("#page").MakeView<RoundReviewModel>} */
export function roundReviewView(connection, signal) {
  const screen = new BoardScreen(signal);
  letFingersMove(screen.board);
  const conclusion = make("p");
  const notes = make("section", { class: "block" });
  const offers = new OfferButtons(connection, signal, {
    keyOf: (/** @type {RoundReviewAction} */ action) => KEYS[action],
    wrap: (action) => ({ round_review: action }),
    aliases: { ArrowLeft: KEYS.step_back, ArrowRight: KEYS.step_forward },
    entersMain: () => true,
  });
  const reviewed = reviewedButtons(connection, signal);

  return {
    element: screen.layOut({
      look: "exercise",
      parent: "/",
      tools: [
        offers.place(KEYS.step_back, { symbol: "previous", isBare: true }),
        offers.place(KEYS.step_forward, { symbol: "next", isBare: true }),
        offers.place(KEYS.next_mistake),
        offers.place(KEYS.new_round),
      ],
      menuItems: [offers.element, ...reviewed.menuItems],
      words: [conclusion],
      notes: [reviewed.row, notes],
    }),
    focus: screen.board.grid,
    draw(model) {
      const { figures, board, headline, mistakes, step } = model;
      const isGood = mistakes.some((mistake) => mistake.step === step) ? false : null;
      screen.draw({ title: connection.status.title, figures, board, headline, isGood });
      setText(conclusion, model.conclusion ?? "");
      notes.replaceChildren(...remarks(model));
      offers.draw(model.offers);
    },
  };
}
