// The screen with the player's results and best times.

import { ask } from "./api.js";
import { make } from "./dom.js";

/** @import { Stats } from "#app" */
/** @import { Screen } from "#page" */

/** @returns {Promise<Screen>} */
export async function statisticsScreen() {
  const { stats } = await ask("lobby", "lobby");
  const about = stats.sections.length
    ? "Games with a hint, an undo or a known board count apart."
    : "Finish a game, and it shows here.";
  const element = make(
    "div",
    { class: "stack" },
    make(
      "div",
      { class: "hero" },
      make("h1", {}, "Statistics"),
      make("p", { class: "faint" }, about),
    ),
    stats.chart && panel(stats.chart.title, chart(stats.chart.seconds)),
    ...stats.sections.map((section) => panel(section.title, table(section))),
    make("p", {}, make("a", { href: "#/progress/games" }, "Review a past game")),
  );
  return { title: "Statistics", element };
}

/**
 * @param {string} title
 * @param {HTMLElement} content
 */
function panel(title, content) {
  return make("section", { class: "panel stack" }, make("h2", {}, title), content);
}

/** @param {Stats["sections"][0]} section */
function table({ title, columns, rows }) {
  const head = make("tr", {}, ...columns.map((column) => make("th", { scope: "col" }, column)));
  const body = rows.map(([name, ...figures]) =>
    make(
      "tr",
      {},
      make("th", { scope: "row" }, name),
      ...figures.map((figure) => make("td", {}, figure)),
    ),
  );
  const table = make("table", {}, make("thead", {}, head), make("tbody", {}, ...body));
  return make("div", { class: "scroll", tabindex: 0, role: "group", "aria-label": title }, table);
}

/** @param {number[]} times In seconds, oldest first. */
function chart(times) {
  const fastest = times.indexOf(Math.min(...times));
  const bars = times.map((time, index) => {
    const bar = make(
      "li",
      { class: index === fastest && "fastest" },
      make("span", {}, `${time.toFixed(1)} s`),
    );
    bar.style.setProperty("--share", String(time / Math.max(...times, 0.001)));
    return bar;
  });
  return make("ol", { class: "chart" }, ...bars);
}
