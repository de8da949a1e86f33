// The player's progress: what to practise next, and the charts.

import { make, setText } from "../dom.js";
import { barChart, lineChart } from "../parts/charts.js";
import { linkButton, linkCards, listenToLinkKeys } from "../parts/links.js";
import { heading, lead } from "../parts/overview.js";
import { region } from "../parts/region.js";

/** @import { BoardCharts, ProgressModel } from "#app" */

/** @typedef {Pick<ProgressModel, "advice" | "unanswered_note" | "past_games" | "imports">} Advice */

/** @type {import("#page").MakeView<ProgressModel>} */
export function progressView(connection, signal) {
  const top = region(make("div"), (/** @type {ProgressModel["figures"]} */ figures) => [
    heading(connection.status.title, figures),
  ]);
  const adviceBox = region(make("div"), (/** @type {Advice} */ advice) => [adviceLead(advice)]);
  const charts = region(make("div", { class: "blocks" }), generalCharts);
  const boardCharts = region(make("div", { class: "blocks" }), chartsOfBoard);
  const backlogNote = make("p", { class: "faint" });
  const element = make(
    "div",
    { class: "overview stack" },
    top.element,
    adviceBox.element,
    charts.element,
    boardCharts.element,
    backlogNote,
  );
  listenToLinkKeys(element, signal);
  return {
    element,
    draw(model) {
      const { advice, unanswered_note, past_games, imports, losses, sightings, rating } = model;
      top.draw(model.figures);
      adviceBox.draw({ advice, unanswered_note, past_games, imports });
      charts.draw({ losses, sightings, rating });
      boardCharts.draw(model.over_time);
      setText(backlogNote, model.backlog_note ?? "");
    },
  };
}

/** @param {Advice} model */
function adviceLead({ advice, unanswered_note, past_games, imports }) {
  const links = [
    linkButton(advice.link, { key: "p", primary: true }),
    linkButton(past_games, { key: "v" }),
  ];
  if (imports) links.push(linkButton(imports, { key: "m" }));
  return lead(advice.headline, [unanswered_note], links);
}

/** @param {Pick<ProgressModel, "losses" | "sightings" | "rating">} model */
function generalCharts({ losses, sightings, rating }) {
  return [barChart(losses), barChart(sightings), lineChart(rating)];
}

/** @param {BoardCharts} model */
function chartsOfBoard({ heading, note, charts, other_boards }) {
  const introduction = make(
    "section",
    { class: "block" },
    make("h2", {}, heading),
    make("p", { class: "faint" }, note),
    other_boards.length ? linkCards(other_boards) : null,
  );
  return [introduction, ...charts.map(lineChart)];
}
