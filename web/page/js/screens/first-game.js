// The first lesson: a tiny game, played a step at a time.

import { BoardScreen } from "../parts/board-screen.js";
import { ExplanationText } from "../parts/explanation.js";
import { OfferButtons } from "../parts/offers.js";
import { listenToPuzzle, minesLeftFigures } from "../parts/puzzle.js";

/** @import { FirstGameAction, FirstGameModel } from "#app" */

/** @type {import("#page").MakeView<FirstGameModel>} */
export function firstGameView(connection, signal) {
  const screen = new BoardScreen(signal);
  const flagSwitch = listenToPuzzle(screen, (action) => connection.act({ first_game: action }));
  // Each step has a single page, so there is no page to turn to.
  const explanation = new ExplanationText(screen.board, () => {});
  const offers = new OfferButtons(connection, signal, {
    keyOf: () => "n",
    wrap: (/** @type {FirstGameAction} */ action) => ({ first_game: action }),
    // The only offer becomes the main one when the game is won, and the board needs no more keys.
    entersMain: () => true,
  });
  return {
    element: screen.layOut({
      look: "exercise",
      parent: "/train/learn",
      tools: [offers.element, flagSwitch],
      words: [explanation.element],
    }),
    focus: screen.board.grid,
    draw(model) {
      screen.followPuzzle(0, model.is_won || null);
      screen.draw({
        title: connection.status.title,
        figures: minesLeftFigures(model.mines_left),
        board: model.board,
        headline: model.headline,
        isGood: model.is_won ? true : null,
      });
      explanation.draw(model.explanation);
      offers.draw([model.next_lesson]);
    },
  };
}
