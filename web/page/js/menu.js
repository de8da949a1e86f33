// The first screen: every game, with its options.

import { ask, bring, play } from "./api.js";
import { link } from "./blocks.js";
import { button, filePicker, icon, make } from "./dom.js";
import { gameForm } from "./form.js";
import { keeping } from "./transport.js";

/** @import { Entry, ShownForm } from "#app" */
/** @import { Screen } from "#page" */

/** @returns {Promise<Screen>} */
export async function menuScreen() {
  const { entries } = await ask("lobby", "lobby");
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
    make("ul", { class: "links doors" }, ...group("training").map(door)),
    make(
      "div",
      { class: "games" },
      ...group("games").map((entry) => entry.leads_to.type === "play" ? card(entry, entry.leads_to.to) : null),
      extras(group("exercises")),
    ),
    make("p", { class: "row" }, make("a", { href: "#/campaign" }, "Campaign"), "·", make("a", { href: "#/statistics" }, "Statistics")),
    make("p", { class: "faint" }, (await keeping()).text),
  );
  return { title: "Games", element };
}

/** @param {Entry} entry */
function unfinished({ name, about, leads_to }) {
  const words = make("div", {}, make("h2", {}, "Unfinished"), make("p", { class: "faint" }, about));
  const resume = button(name, () => leads_to.type === "resume" && play({ resume: leads_to.to }), { primary: true });
  return make("section", { class: "continue panel" }, words, resume);
}

/** @param {Entry} entry */
function door({ name, about, leads_to }) {
  return leads_to.type === "room" ? link({ label: name, detail: about, address: leads_to.to }) : null;
}

/**
 * @param {Entry} entry
 * @param {ShownForm} form
 */
function card({ name, about, emblem }, form) {
  const picture = emblem && make("div", { class: `emblem ${emblem}` }, icon(emblem));
  const words = make("div", {}, make("h2", {}, name), make("p", { class: "faint" }, about));
  return gameForm(name, form, make("header", {}, picture, words));
}

/** @param {Entry[]} exercises */
function extras(exercises) {
  return make(
    "section",
    { class: "game panel" },
    make("h2", {}, "Review a replay"),
    make("p", { class: "faint" }, "Drop a RAWVF, EVF, EVFS, AVF, RMV or MVF file anywhere on this page. Several at once join your history."),
    filePicker("Choose a file", bring),
    make("h2", {}, "Play a shared board"),
    sharedBoard(),
    make("h2", {}, "The exercises, as they were set"),
    make("div", { class: "row" }, ...exercises.map(({ name }) => button(name, () => play({ entry: { name, edits: [] } })))),
  );
}

function sharedBoard() {
  const shared = make("input", { type: "text", required: true, placeholder: "A game ID or a link", "aria-label": "A game ID or a link" });
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    play({ link: `id=${encodeURIComponent(shared.value)}` });
  };
  return make("form", { class: "row", "aria-label": "A shared board", submit }, shared, make("button", { class: "button" }, "Open"));
}
