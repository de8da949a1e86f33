// The application's screen for the review of a race.

import { make, setText } from "../dom.js";
import { backButton } from "../parts/menu.js";
import { RaceReview } from "../parts/race-review.js";
import { reviewedButtons } from "../parts/reviewed.js";

/** @import { RaceScreenModel } from "#app" */

/** @type {import("#page").MakeView<RaceScreenModel>} */
export function raceReviewView(connection, signal) {
  const notice = make("p", { role: "status" });
  const heading = make(
    "div",
    { class: "row" },
    backButton("/"),
    make("h1", {}, connection.status.title),
    reviewedButtons(connection, signal).row,
  );
  const element = make("div", { class: "race-screen" }, heading, notice);
  /** @type {RaceReview | undefined} */
  let shown;

  return {
    element,
    draw({ review, notice: words, viewpoint }) {
      setText(notice, words ?? "");
      // A review never changes, and the page moves through it by itself.
      if (!review || shown) return;
      shown = new RaceReview(review, signal);
      element.append(shown.element);
      shown.show(viewpoint);
      // The application keeps the viewpoint for a reload.
      shown.onRest = (show) => connection.act({ race_review: { show } });
    },
  };
}
