// Rated puzzles of Mines.

import { PuzzleScreen } from "../parts/puzzle.js";

/** @type {import("#page").MakeView<import("#app").PuzzlesModel>} */
export function puzzlesView(connection, signal) {
  const screen = new PuzzleScreen(connection, signal);
  return {
    element: screen.element,
    focus: screen.focus,
    draw(model) {
      const { rating, outcome } = model;
      screen.draw(model, { label: "Rating", value: rating.words });
      screen.notes.draw({ remark: outcome?.note, links: outcome?.lesson ? [outcome.lesson] : [] });
    },
  };
}
