// The trainer's first screen: what to practise next, and the way to each exercise.

import { make } from "../dom.js";
import { linkButton, linkCards, listenToLinkKeys } from "../parts/links.js";
import { heading, lead, overview } from "../parts/overview.js";

/** @import { TrainModel } from "#app" */

/** @type {import("#page").MakeView<TrainModel>} */
export function trainView(connection, signal) {
  const view = overview((/** @type {TrainModel} */ { advice, links, backlog_note }) => [
    heading(connection.status.title),
    lead(advice.headline, [], [linkButton(advice.link, { key: "p", primary: true })]),
    linkCards([
      links.course,
      links.puzzles,
      links.mistakes,
      links.storm,
      links.themes,
      links.technique_games,
      links.win_in,
    ]),
    backlog_note ? make("p", { class: "faint" }, backlog_note) : null,
  ]);
  listenToLinkKeys(view.element, signal);
  return view;
}
