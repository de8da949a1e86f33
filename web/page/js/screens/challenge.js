// What a link to a friend's game opens: the choice between racing the game and watching it.

import { icon, make } from "../dom.js";
import { linkButton } from "../parts/links.js";
import { overview } from "../parts/overview.js";

/** @import { ChallengeModel, Link } from "#app" */

/** @type {import("#page").MakeView<ChallengeModel>} */
export function challengeView(connection) {
  return overview((/** @type {ChallengeModel} */ { game, headline, remarks, choices }) => [
    make(
      "div",
      { class: "challenge panel" },
      icon("trophy"),
      make("h1", {}, connection.status.title),
      make("p", { class: "headline" }, headline),
      make("p", { class: "faint" }, game),
      make("div", { class: "ways-on" }, ...choices.map(choice)),
      ...remarks.map((remark) => make("p", { class: "faint" }, remark)),
    ),
  ]);
}

/**
 * @param {Link} link
 * @param {number} place The first choice is the main one.
 */
function choice(link, place) {
  const button = linkButton(link, { primary: place === 0 });
  return make("div", {}, button, make("p", { class: "faint" }, link.detail));
}
