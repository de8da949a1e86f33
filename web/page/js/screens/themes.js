// The themes of puzzles, each with its diagram and the player's rating.

import { overview } from "../parts/overview.js";
import { BACK_TO_TRAIN, listHeading, pictureCards } from "../parts/picture-cards.js";

/** @import { ThemesModel } from "#app" */

/** @type {import("#page").MakeView<ThemesModel>} */
export function themesView(connection) {
  return overview((/** @type {ThemesModel} */ { note, themes }) => [
    listHeading(connection.status.title, note, BACK_TO_TRAIN),
    pictureCards(themes),
  ]);
}
