// The no-guess games that each need one technique.

import { overview } from "../parts/overview.js";
import { BACK_TO_TRAIN, listHeading, pictureCards } from "../parts/picture-cards.js";

/** @import { TechniqueGamesModel } from "#app" */

/** @type {import("#page").MakeView<TechniqueGamesModel>} */
export function techniqueGamesView(connection) {
  return overview((/** @type {TechniqueGamesModel} */ { note, games }) => [
    listHeading(connection.status.title, note, BACK_TO_TRAIN),
    pictureCards(games),
  ]);
}
