// The list of no-guess games that each need one technique.

import { make } from "../dom.js";
import { linkCards } from "../parts/links.js";
import { heading, overview } from "../parts/overview.js";

/** @import { TechniqueGamesModel } from "#app" */

/** @type {import("#page").MakeView<TechniqueGamesModel>} */
export function techniqueGamesView(connection) {
  return overview((/** @type {TechniqueGamesModel} */ { note, games }) => [
    heading(connection.status.title),
    make("p", { class: "faint" }, note),
    linkCards(games.map((game) => game.link)),
  ]);
}
