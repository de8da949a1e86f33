// What has been imported, and the question of which names in the replays are the player's own.

import { make } from "../dom.js";
import { dateText } from "../parts/dates.js";
import { linkButton, linkCards, listenToLinkKeys } from "../parts/links.js";
import { OfferButtons } from "../parts/offers.js";
import { heading } from "../parts/overview.js";
import { region } from "../parts/region.js";

/** @import { ImportedFiles, ImportsAction, ImportsModel, ImportsView, Link } from "#app" */

/** @type {import("#page").MakeView<ImportsModel>} */
export function importsView(connection, signal) {
  const words = region(make("div", { class: "words", role: "status" }), questionWords);
  const answers = new OfferButtons(connection, signal, {
    keyOf,
    wrap: (action) => ({ imports: action }),
  });
  const questionBox = make("div", { class: "lead panel" }, words.element, answers.element);
  const rest = region(make("div", { class: "stack" }), linksAndLists);
  const element = make(
    "div",
    { class: "overview stack imports" },
    heading(connection.status.title),
    questionBox,
    rest.element,
  );
  listenToLinkKeys(element, signal);
  return {
    element,
    draw(model) {
      words.draw(model);
      answers.draw(model.question?.answers ?? []);
      rest.draw(model.view);
    },
  };
}

/** @param {ImportsAction} action */
function keyOf(action) {
  if (action === "disown_unanswered") return "r";
  return "claim" in action ? "y" : "n";
}

/**
 * The words in the question's box. The style sheet hides the box while its headline is empty.
 * @param {ImportsModel} model
 */
function questionWords({ question, view }) {
  return [
    make("p", { class: "headline" }, question?.words ?? null),
    question ? make("p", {}, question.reason) : null,
    "player" in view ? make("p", {}, view.player.standing) : null,
  ];
}

/** @param {ImportsView} view */
function linksAndLists(view) {
  if ("player" in view) {
    const { deletion, all_imports } = view.player;
    const links = [linkButton(deletion, { key: "x" }), linkButton(all_imports, { key: "b" })];
    return [make("div", { class: "row" }, ...links)];
  }
  const { lists } = view;
  return [
    make("div", { class: "row" }, linkButton(lists.past_games, { key: "v" })),
    lists.players.length ? list(lists.players_heading, lists.players_note, lists.players) : null,
    list(lists.files_heading, lists.files_note, lists.files.map(datedLink)),
  ];
}

/**
 * @param {string} title
 * @param {string} note
 * @param {Link[]} links
 */
function list(title, note, links) {
  const words = [make("h2", {}, title), make("p", { class: "faint" }, note)];
  return make("section", { class: "block" }, ...words, links.length ? linkCards(links) : null);
}

/** @param {ImportedFiles} files */
function datedLink({ deletion, at }) {
  return at === null ? deletion : { ...deletion, detail: `${deletion.detail} · ${dateText(at)}` };
}
