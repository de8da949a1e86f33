// The past games: the filters, the table, and the buttons that turn its pages.

import { isShortcut, make, setText } from "../dom.js";
import { DayFilter, MenuFilter } from "../parts/filters.js";
import { GamesTable } from "../parts/games-table.js";
import { OfferButtons } from "../parts/offers.js";
import { heading } from "../parts/overview.js";

/** @import { HistoryAction, HistoryModel } from "#app" */
/** @import { Connection } from "../connection.js" */

/** @type {import("#page").MakeView<HistoryModel>} */
export function historyView(connection, signal, firstModel) {
  const { labels } = firstModel;
  const act = (/** @type {HistoryAction} */ action) => connection.act({ history: action });
  const results = new MenuFilter(firstModel.results.label, act);
  const boards = new MenuFilter(firstModel.boards.label, act);
  const firstDay = new DayFilter(labels.first_day, "start", (day) => act({ set_first_day: day }));
  const lastDay = new DayFilter(labels.last_day, "end", (day) => act({ set_last_day: day }));
  const filters = [results, boards, firstDay, lastDay].map((filter) => filter.element);
  const summary = make("p", { role: "status" });
  const backlogNote = make("p", { class: "faint" });
  const table = new GamesTable(labels, (column) => act({ sort_by: column }));
  const pager = pageButtons(connection, signal);

  listenToKeys(signal, {
    w: () => connection.act(() => ({ history: results.nextAction() })),
    b: () => connection.act(() => ({ history: boards.nextAction() })),
    d: () => lastDay.focus(),
    x: () => table.focusFirstDeletion(),
  });

  let shownPage = firstModel.page;
  return {
    element: make(
      "div",
      { class: "overview stack history" },
      heading(connection.status.title),
      make("div", { class: "filters" }, ...filters),
      make("div", { class: "row" }, summary, backlogNote),
      table.element,
      pager.element,
    ),
    draw(model) {
      results.draw(model.results);
      boards.draw(model.boards);
      firstDay.draw(model.first_day);
      lastDay.draw(model.last_day);
      setText(summary, model.summary);
      setText(backlogNote, model.backlog_note ?? "");
      table.draw(model.rows, model.sort);
      pager.draw([model.page_back, model.page_on]);
      // The buttons are below the table, and a new page is read from its top.
      if (model.page !== shownPage) summary.scrollIntoView({ block: "nearest" });
      shownPage = model.page;
    },
  };
}

/**
 * @param {Connection} connection
 * @param {AbortSignal} signal
 */
function pageButtons(connection, signal) {
  return new OfferButtons(connection, signal, {
    keyOf: (/** @type {HistoryAction} */ action) =>
      "turn_page" in action && action.turn_page === "back" ? "[" : "]",
    wrap: (action) => ({ history: action }),
  });
}

/**
 * @param {AbortSignal} signal
 * @param {Record<string, (() => void) | undefined>} handlers What each key does.
 */
function listenToKeys(signal, handlers) {
  const takeKey = (/** @type {KeyboardEvent} */ event) => {
    // In a menu, a letter picks the choice that begins with that letter.
    const isInField = event.target instanceof Element && event.target.matches("select, input");
    const handler = handlers[event.key];
    if (!handler || isInField || !isShortcut(event)) return;
    event.preventDefault();
    handler();
  };
  addEventListener("keydown", takeKey, { signal });
}
