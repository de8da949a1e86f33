// The view of each screen.

import { analysisView } from "./analysis.js";
import { campaignView } from "./campaign.js";
import { challengeView } from "./challenge.js";
import { courseView } from "./course.js";
import { deletionView } from "./deletion.js";
import { editorView } from "./editor.js";
import { firstGameView } from "./first-game.js";
import { gameView } from "./game.js";
import { historyView } from "./history.js";
import { homeView } from "./home.js";
import { importsView } from "./imports.js";
import { installView } from "./install.js";
import { lessonView } from "./lesson.js";
import { levelReviewView } from "./level-review.js";
import { minesReviewView } from "./mines-review.js";
import { mistakesView } from "./mistakes.js";
import { progressView } from "./progress.js";
import { puzzlesView } from "./puzzles.js";
import { raceReviewView } from "./race-review.js";
import { roundReviewView } from "./round-review.js";
import { settingsView } from "./settings.js";
import { shareView } from "./share.js";
import { statisticsView } from "./statistics.js";
import { stormView } from "./storm.js";
import { techniqueGamesView } from "./technique-games.js";
import { themesView } from "./themes.js";
import { trainView } from "./train.js";
import { winInView } from "./win-in.js";

/** @import { Screen } from "#app" */
/** @import { MakeView, View } from "#page" */
/** @import { Connection } from "../connection.js" */

/** @type {{ [Each in Screen as Each["type"]]: MakeView<Each["model"]> }} */
const VIEWS = {
  home: homeView,
  settings: settingsView,
  install: installView,
  statistics: statisticsView,
  campaign: campaignView,
  game: gameView,
  mines_review: minesReviewView,
  round_review: roundReviewView,
  level_review: levelReviewView,
  race_review: raceReviewView,
  share: shareView,
  challenge: challengeView,
  train: trainView,
  course: courseView,
  first_game: firstGameView,
  lesson: lessonView,
  puzzles: puzzlesView,
  themes: themesView,
  technique_games: techniqueGamesView,
  mistakes: mistakesView,
  storm: stormView,
  win_in: winInView,
  progress: progressView,
  history: historyView,
  imports: importsView,
  deletion: deletionView,
  analysis: analysisView,
  editor: editorView,
};

/**
 * @param {Connection} connection
 * @param {AbortSignal} signal
 * @returns {View<Screen["model"]> | Promise<View<Screen["model"]>>}
 */
export function viewOf(connection, signal) {
  const { type, model } = connection.screen;
  // TypeScript cannot tell that the type and the model come from the same screen.
  const makeView = /** @type {MakeView<Screen["model"]>} */ (VIEWS[type]);
  return makeView(connection, signal, model);
}
