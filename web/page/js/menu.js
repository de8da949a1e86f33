// The first screen: every game, with its options.

import { ask, openGameScreen, reopenScreen, tell } from "./api.js";
import { link } from "./blocks.js";
import { button, filePicker, icon, make, showError } from "./dom.js";
import { importFiles } from "./transfers.js";
import { gameForm } from "./form.js";
import { installingPanel } from "./installing.js";
import { confirmLoss } from "./question.js";
import { storageStatus } from "./transport.js";

/** @import { Entry, ShownForm, Unfinished } from "#app" */
/** @import { Screen } from "#page" */

/** Further unfinished games are folded away, so that they do not push the menu off the screen. */
const UNFINISHED_ON_SHOW = 3;

/** @returns {Promise<Screen>} */
export async function menuScreen() {
  const lobby = await ask("lobby", "lobby");
  const storage = await storageStatus();
  const { entries } = lobby;
  const group = (/** @type {string} */ name) => entries.filter((entry) => entry.group === name);
  const element = make(
    "div",
    { class: "stack" },
    make(
      "div",
      { class: "hero" },
      make("h1", {}, "Pull up a chair."),
      make(
        "p",
        { class: "faint" },
        "Four games and a dealer, with a coach who can prove the best move.",
      ),
    ),
    installingPanel(storage, lobby),
    unfinishedGames(group("unfinished")),
    make("ul", { class: "links doors" }, ...group("training").map(trainingLink)),
    make(
      "div",
      { class: "games" },
      ...group("games").map((entry) =>
        entry.leads_to.type === "play" ? gameCard(entry, entry.leads_to.to) : null,
      ),
      extras(group("exercises")),
    ),
    make(
      "p",
      { class: "row" },
      make("a", { href: "#/campaign" }, "Campaign"),
      "·",
      make("a", { href: "#/statistics" }, "Statistics"),
    ),
    make("p", { class: "faint" }, storage.text, lobby.games > 0 ? ` ${lobby.backup}` : null),
  );
  return { title: "Games", element };
}

/** @param {Entry[]} entries */
function unfinishedGames(entries) {
  const rows = entries.flatMap(({ about, leads_to }, index) =>
    leads_to.type === "resume" ? unfinishedRow(about, leads_to.to, index) : [],
  );
  if (rows.length === 0) return null;
  const folded = rows.splice(UNFINISHED_ON_SHOW);
  const more =
    folded.length > 0
      ? make("details", {}, make("summary", {}, `${folded.length} more`), make("ul", {}, ...folded))
      : null;
  return make(
    "section",
    { class: "unfinished panel" },
    make("h2", {}, "Unfinished"),
    make("ul", {}, ...rows),
    more,
  );
}

/**
 * @param {string} title
 * @param {Unfinished} game
 * @param {number} index The game's place in the list, where 0 is the latest game.
 */
function unfinishedRow(title, { key, detail, question }, index) {
  const giveUp = async () => {
    if (!(await confirmLoss(question, "Give up"))) return;
    await tell({ give_up: key }).catch(showError);
    reopenScreen();
  };
  const words = make(
    "div",
    { id: `unfinished-${key}` },
    make("p", {}, title),
    make("p", { class: "faint" }, detail),
  );
  const buttons = [
    button("Continue", () => openGameScreen({ resume: key }), { primary: index === 0 }),
    button("Give up", giveUp),
  ];
  buttons.forEach((each) => each.setAttribute("aria-describedby", words.id));
  return make("li", { class: "continue" }, words, make("div", { class: "row" }, ...buttons));
}

/** @param {Entry} entry */
function trainingLink({ name, about, leads_to }) {
  return leads_to.type === "room"
    ? link({ label: name, detail: about, address: leads_to.to })
    : null;
}

/**
 * @param {Entry} entry
 * @param {ShownForm} form
 */
function gameCard({ name, about, emblem }, form) {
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
    make(
      "p",
      { class: "faint" },
      "Drop a RAWVF, EVF, EVFS, AVF, RMV or MVF file anywhere on this page. Several at once join your history.",
    ),
    filePicker("Choose a file", importFiles),
    make("h2", {}, "Play a shared board"),
    sharedBoard(),
    make("h2", {}, "The exercises, as they were set"),
    make(
      "div",
      { class: "row" },
      ...exercises.map(({ name }) =>
        button(name, () => openGameScreen({ entry: { name, edits: [] } })),
      ),
    ),
  );
}

function sharedBoard() {
  const shared = make("input", {
    type: "text",
    required: true,
    placeholder: "A game ID or a link",
    "aria-label": "A game ID or a link",
  });
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    ask("text", { address: shared.value }).then(
      (address) => location.assign(`#${address}`),
      showError,
    );
  };
  return make(
    "form",
    { class: "row", "aria-label": "A shared board", submit },
    shared,
    make("button", { class: "button" }, "Open"),
  );
}
