// The screen with the player's results and best times.

import { make } from "../dom.js";
import { screenHeading } from "../parts/heading.js";

/** @import { StatisticsModel, StatisticsTable } from "#app" */
/** @import { MakeView } from "#page" */

/** @type {MakeView<StatisticsModel>} */
export function statisticsView(connection) {
  const element = make("div", { class: "stack" });
  return {
    element,
    draw({ tables, recent_times, past_games }) {
      const about =
        tables.length > 0
          ? "Games with a hint, an undo or a known board count apart."
          : "Finish a game, and it shows here.";
      element.replaceChildren(screenHeading(connection.status.title, about));
      if (recent_times) element.append(panel(recent_times.title, chart(recent_times.times)));
      for (const table of tables) element.append(panel(table.title, scrollingTable(table)));
      element.append(make("p", {}, make("a", { href: `#${past_games.route}` }, past_games.label)));
    },
  };
}

/**
 * @param {string} title
 * @param {HTMLElement} content
 */
function panel(title, content) {
  return make("section", { class: "panel stack" }, make("h2", {}, title), content);
}

/** @param {StatisticsTable} table */
function scrollingTable({ title, columns, rows }) {
  const head = make("tr", {}, ...columns.map((label) => make("th", { scope: "col" }, label)));
  const body = rows.map(([name, ...figures]) =>
    make(
      "tr",
      {},
      make("th", { scope: "row" }, name),
      ...figures.map((figure) => make("td", {}, figure)),
    ),
  );
  const table = make("table", {}, make("thead", {}, head), make("tbody", {}, ...body));
  // The box can take the focus, so that the keyboard can scroll a table that does not fit.
  return make("div", { class: "scroll", tabindex: 0, role: "group", "aria-label": title }, table);
}

/** @param {number[]} times In milliseconds, oldest first. */
function chart(times) {
  const indexOfFastest = times.indexOf(Math.min(...times));
  const slowest = Math.max(...times, 1);
  const bars = times.map((time, index) => {
    const label = make("span", {}, `${(time / 1000).toFixed(1)} s`);
    const bar = make("li", { class: index === indexOfFastest && "fastest" }, label);
    bar.style.setProperty("--share", String(time / slowest));
    return bar;
  });
  return make("ol", { class: "chart" }, ...bars);
}
