// The list of the themes of puzzles, with the player's rating at each.

import { make } from "../dom.js";
import { linkCards } from "../parts/links.js";
import { heading, overview } from "../parts/overview.js";

/** @import { ThemesModel } from "#app" */

/** @type {import("#page").MakeView<ThemesModel>} */
export function themesView(connection) {
  return overview((/** @type {ThemesModel} */ { note, themes }) => [
    heading(connection.status.title),
    make("p", { class: "faint" }, note),
    linkCards(themes.map((theme) => theme.link)),
  ]);
}
