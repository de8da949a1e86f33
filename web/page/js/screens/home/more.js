// The foot of the home screen: the other screens, replays, shared boards, and where the games are kept.

import { button, filePicker, make, setText } from "../../dom.js";
import { installingPanel } from "../../installing.js";
import { showError } from "../../notices.js";
import { linkCards } from "../../parts/links.js";
import { importFiles } from "../../transfers.js";
import { storageStatus } from "../../transport.js";

/** @import { HomeModel } from "#app" */
/** @import { Act } from "../home.js" */

/**
 * @param {HomeModel} firstModel
 * @param {Act} act
 */
export function moreWaysToPlay({ places, campaign, statistics, exercises, backup }, act) {
  // The main navigation has the other places.
  const editor = places.filter(({ entry }) => entry === "editor").map(({ link }) => link);
  const exerciseButtons = exercises.map(({ entry, name }) =>
    button(name, () => act({ play: entry })),
  );
  const storageNote = make("span");
  const backupNote = make("span");
  const element = make(
    "div",
    { class: "more stack" },
    linkCards([campaign, ...editor, statistics]),
    make(
      "div",
      { class: "blocks" },
      block(
        "Review a replay",
        "Drop a RAWVF, EVF, EVFS, AVF, RMV or MVF file anywhere on this page. Several at once join your history.",
        make("div", { class: "row" }, filePicker("Choose a file", importFiles)),
      ),
      block(
        "Play a shared board",
        "A friend's game, or a board from another program.",
        sharedBoardForm(act),
      ),
      block(
        "The exercises",
        "The games with the rules that they were first set with.",
        make("div", { class: "row" }, ...exerciseButtons),
      ),
    ),
    make("p", { class: "faint" }, storageNote, " ", backupNote),
  );

  storageStatus().then((storage) => {
    setText(storageNote, storage.text);
    const nextStep = installingPanel(storage, backup);
    if (nextStep) element.prepend(nextStep);
  }, showError);

  return {
    element,
    /** @param {HomeModel} model */
    draw: (model) => setText(backupNote, model.backup.games > 0 ? model.backup.summary : ""),
  };
}

/**
 * @param {string} heading
 * @param {string} about
 * @param {HTMLElement} controls
 */
function block(heading, about, controls) {
  const words = [make("h2", {}, heading), make("p", { class: "faint" }, about)];
  return make("section", { class: "block panel" }, ...words, controls);
}

/** @param {Act} act */
function sharedBoardForm(act) {
  const pasted = make("input", {
    type: "text",
    required: true,
    placeholder: "A game ID or a link",
    "aria-label": "A game ID or a link",
  });
  const submit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    act({ open_pasted: pasted.value });
  };
  return make(
    "form",
    { class: "row", "aria-label": "A shared board", submit },
    pasted,
    make("button", {}, "Open"),
  );
}
