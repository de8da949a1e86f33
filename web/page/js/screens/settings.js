// The screen with the settings, and with the export and import of games.

import { filePicker, make } from "../dom.js";
import { showError } from "../notices.js";
import { GUIDE_ADDRESS } from "../installing.js";
import { backupControls } from "../parts/backup.js";
import { formFields } from "../parts/form.js";
import { heading } from "../parts/overview.js";
import { importFiles } from "../transfers.js";
import { storageStatus } from "../transport.js";

/** @import { SettingsModel } from "#app" */
/** @import { MakeView } from "#page" */

/** @type {MakeView<SettingsModel>} */
export function settingsView(connection) {
  const fields = formFields("settings", (key, value) =>
    connection.act({ settings: { change: { key, value } } }),
  );
  const backup = backupControls(connection);
  const howYouPlay = make(
    "section",
    { class: "form-panel settings panel" },
    make("h2", {}, "How you play"),
    fields.element,
  );
  const element = make(
    "div",
    { class: "stack" },
    heading(connection.status.title),
    make("div", { class: "form-panels" }, howYouPlay, yourGames(backup)),
  );
  return {
    element,
    draw(model) {
      fields.draw({ fields: model.fields, problem: null });
      backup.draw(model.backup);
    },
  };
}

/** @param {ReturnType<typeof backupControls>} backup */
function yourGames({ line, exportButton }) {
  const importButton = filePicker("Import", (files) => importFiles(files, true));
  const imports = make("a", { href: "#/progress/imports" }, "See or delete what you have imported");
  return make(
    "section",
    { class: "form-panel panel" },
    make("h2", {}, "Your games"),
    whereGamesAreStored(),
    line,
    make(
      "p",
      { class: "faint" },
      "An export is one file with every game and these settings. Import it in any Parlor, in a browser or with “parlor import”. Import takes replays from other programs too. Games that are there already are not added twice.",
    ),
    make("div", { class: "row" }, exportButton, importButton),
    make("p", {}, imports),
  );
}

/** Returns a paragraph that gets its words as soon as the transport has answered. */
function whereGamesAreStored() {
  const paragraph = make("p");
  storageStatus().then(({ text, safari }) => {
    paragraph.append(text);
    if (safari === "tab")
      paragraph.append(" ", make("a", { href: `#${GUIDE_ADDRESS}` }, "Keep my games"));
  }, showError);
  return paragraph;
}
