// The review of a level of Streamline: the player's way beside a shortest way.

import { Board } from "../board.js";
import { make, setText } from "../dom.js";
import { BoardScreen } from "../parts/board-screen.js";
import { OfferButtons } from "../parts/offers.js";

/** @import { LevelReviewAction, LevelReviewModel } from "#app" */

/** @type {Record<LevelReviewAction, string>} */
const KEYS = { step_back: ",", step_forward: ".", toggle_playback: "p", try_again: "r", edit: "e" };

/** @type {import("#page").MakeView<LevelReviewModel>} */
export function levelReviewView(connection, signal) {
  const screen = new BoardScreen(signal);
  const shortestBoard = new Board();
  shortestBoard.name = "beside";
  let drawnShortest = "";
  const ownCaption = make("p", { class: "caption" });
  const shortestCaption = make("p", { class: "caption" });
  const slides = make("p");
  const offers = new OfferButtons(connection, signal, {
    keyOf: (/** @type {LevelReviewAction} */ action) => KEYS[action],
    wrap: (action) => ({ level_review: action }),
    aliases: { ArrowLeft: KEYS.step_back, ArrowRight: KEYS.step_forward },
    entersMain: () => true,
  });
  const boards = [screen.board.element, shortestBoard.element];

  return {
    element: screen.layOut({
      look: "exercise",
      controls: [offers.element],
      words: [slides],
      table: make("div", { class: "pair" }, ownCaption, shortestCaption, ...boards),
    }),
    focus: screen.board.grid,
    draw({ own, shortest, figures, headline, offers: offered }) {
      screen.draw({ title: connection.status.title, figures, board: own.board, headline });
      // A slide is animated only when it is first drawn.
      const picture = JSON.stringify(shortest.board);
      shortestBoard.draw(shortest.board, picture !== drawnShortest);
      drawnShortest = picture;
      setText(ownCaption, own.caption);
      setText(shortestCaption, shortest.caption);
      setText(slides, [own.words, shortest.words].filter((words) => words !== null).join(" "));
      offers.draw(offered);
    },
  };
}
