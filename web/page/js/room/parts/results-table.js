// One round's results as a table, with each player's mistakes by technique.

import { make } from "../../dom.js";
import { WORDS } from "../words.js";

/** @import { PlayerResult, Results, RoundResults } from "#room" */
/** @typedef {[heading: string, textOf: (player: PlayerResult) => string | number]} Column */

/**
 * @param {Results} results
 * @returns {Column[]}
 */
function columnsOf({ game, techniques }) {
  const { columns } = WORDS;
  /** @type {Column[1]} */
  const time = ({ seconds }) => (seconds === null ? WORDS.notFinished : WORDS.exactTime(seconds));
  /** @type {Column[1]} */
  const mistakes = ({ mistakes = {} }) =>
    WORDS.mistakes(
      techniques.filter(({ id }) => mistakes[id]).map(({ id, name }) => [name, mistakes[id]]),
    );
  switch (game) {
    case "mines":
      return [
        [columns.time, time],
        [columns.done, ({ progress }) => WORDS.percent(progress)],
        [columns.mistakes, mistakes],
        [columns.minesHit, ({ mines_hit = 0 }) => mines_hit],
        [columns.clicks, ({ clicks }) => clicks],
      ];
    case "streamline":
      return [
        [columns.time, time],
        [columns.moves, ({ moves = 0 }) => moves],
      ];
    default:
      return [
        [columns.thought, time],
        [columns.moves, ({ clicks }) => clicks],
      ];
  }
}

/**
 * @param {Results} results
 * @param {RoundResults} round
 */
export function resultsTable(results, { round, players }) {
  const columns = columnsOf(results);
  const headings = [WORDS.columns.player, ...columns.map(([heading]) => heading)];
  const rows = players.map((player) =>
    make(
      "tr",
      {},
      make("th", { scope: "row" }, make("bdi", {}, player.name)),
      ...columns.map(([, textOf]) => make("td", {}, String(textOf(player)))),
    ),
  );
  const head = make("tr", {}, ...headings.map((heading) => make("th", { scope: "col" }, heading)));
  const table = make("table", {}, make("thead", {}, head), make("tbody", {}, ...rows));
  // A narrow window scrolls the table sideways, and the keyboard must be able to do that too.
  const frame = {
    class: "round-table",
    tabindex: 0,
    role: "group",
    "aria-label": WORDS.round(round),
  };
  return make("div", frame, table);
}
