// The first screen: every game, with its options.

import { ask, play, review } from "./api.js";
import { button, icon, make, notify } from "./dom.js";
import { gameForm } from "./form.js";

/** @import { Entry, Form, Lobby, Screen } from "./types.js" */

/** @type {Record<string, string>} */
const EMBLEMS = { mines: "mine", streamline: "snake", tictactoe: "cross", mashup: "hearts", deal: "spades" };

/** @returns {Promise<Screen>} */
export async function menuScreen() {
  /** @type {Lobby} */
  const { entries, warnings } = await ask("lobby");
  warnings.forEach(notify);
  const group = (/** @type {string} */ name) => entries.filter((entry) => entry.group === name);
  const element = make(
    "div",
    { class: "stack" },
    make(
      "div",
      { class: "hero" },
      make("h1", {}, "Pull up a chair."),
      make("p", { class: "faint" }, "Four games and a dealer, with a coach who can prove the best move."),
    ),
    ...group("unfinished").map(unfinished),
    make(
      "div",
      { class: "games" },
      ...group("games").map((entry) => entry.action.play ? card(entry, entry.action.play) : null),
      extras(group("exercises")),
    ),
  );
  return { title: "Games", element };
}

/** @param {Entry} entry */
function unfinished({ name, about, action }) {
  const words = make("div", {}, make("h2", {}, "Unfinished"), make("p", { class: "faint" }, about));
  const resume = button(name, () => play({ resume: action.resume?.id }), { primary: true });
  return make("section", { class: "continue panel" }, words, resume);
}

/**
 * @param {Entry} entry
 * @param {Form} form
 */
function card({ name, about }, form) {
  const emblem = make("div", { class: `emblem ${form.kind}` }, icon(EMBLEMS[form.kind]));
  const words = make("div", {}, make("h2", {}, name), make("p", { class: "faint" }, about));
  return gameForm(name, form, make("header", {}, emblem, words));
}

/** @param {Entry[]} exercises */
function extras(exercises) {
  const picker = make("input", { type: "file", class: "unseen", change: () => picker.files?.[0] && review(picker.files[0]) });
  return make(
    "section",
    { class: "game panel" },
    make("h2", {}, "Review a replay"),
    make("p", { class: "faint" }, "Drop a RAWVF, EVF, AVF or RMV file anywhere on this page."),
    make("label", { class: "button" }, "Choose a file", picker),
    make("h2", {}, "The exercises, as they were set"),
    make("div", { class: "row" }, ...exercises.map(({ name }) => button(name, () => play({ entry: { name, edits: [] } })))),
  );
}
