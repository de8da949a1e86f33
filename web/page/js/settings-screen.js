// The screen with the settings, and with the export and import of games.

import { ask } from "./api.js";
import { button, filePicker, make } from "./dom.js";
import { backupControls, importFiles } from "./transfers.js";
import { formFields } from "./form.js";
import { storageStatus } from "./transport.js";

/** @import { Screen } from "#page" */

/** @returns {Promise<Screen>} */
export async function settingsScreen() {
  const fields = formFields("settings", await ask("form", { settings: [] }), (edits) =>
    ask("form", { settings: edits.slice(-1) }),
  );
  const { text, safari } = await storageStatus();
  const { backup, save } = await backupControls();
  const data = make(
    "section",
    { class: "game panel" },
    make("h2", {}, "Your games"),
    make(
      "p",
      {},
      text,
      " ",
      safari === "tab" ? make("a", { href: "#/install" }, "Keep my games") : null,
    ),
    backup,
    make(
      "p",
      { class: "faint" },
      "An export is one file with every game and these settings. Import it in any Parlor, in a browser or with “parlor import”. Import takes replays from other programs too. Games that are there already are not added twice.",
    ),
    make(
      "div",
      { class: "row" },
      button("Export", save),
      filePicker("Import", (files) => importFiles(files, true)),
    ),
    make(
      "p",
      {},
      make("a", { href: "#/progress/imports" }, "See or delete what you have imported"),
    ),
  );
  const form = make(
    "section",
    { class: "game settings panel" },
    make("h2", {}, "How you play"),
    fields,
  );
  const element = make(
    "div",
    { class: "stack" },
    make("div", { class: "hero" }, make("h1", {}, "Settings")),
    make("div", { class: "games" }, form, data),
  );
  return { title: "Settings", element };
}
