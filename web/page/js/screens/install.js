// The guide to installing Parlor from Safari, and to taking the games along.

import { make } from "../dom.js";
import { backupControls } from "../parts/backup.js";
import { heading } from "../parts/overview.js";

/** @import { InstallModel } from "#app" */
/** @import { MakeView } from "#page" */

/** @type {MakeView<InstallModel>} */
export function installView(connection) {
  const backup = backupControls(connection, { primary: true });
  backup.line.classList.add("faint");
  const element = make(
    "div",
    { class: "stack" },
    heading(connection.status.title),
    make(
      "p",
      { class: "faint" },
      "Safari never clears an installed Parlor. It starts empty, so take your games along.",
    ),
    step(
      "1. Export your games",
      "This saves one file with all of them, among your downloads.",
      make("div", { class: "row" }, backup.exportButton),
      backup.line,
    ),
    step("2. Install Parlor", howToInstall()),
    step(
      "3. Import the file there",
      "Open Parlor from its new icon, press Import, and choose the file. Play there from then on.",
    ),
  );
  return { element, draw: (model) => backup.draw(model.backup) };
}

/**
 * @param {string} title
 * @param {string} text
 * @param {Node[]} more
 */
function step(title, text, ...more) {
  const words = [make("h2", {}, title), make("p", {}, text)];
  return make("section", { class: "form-panel panel" }, ...words, ...more);
}

function howToInstall() {
  // An iPad calls itself a Macintosh too, but has a touch screen.
  const isMac = navigator.userAgent.includes("Macintosh") && navigator.maxTouchPoints === 0;
  return isMac
    ? "In Safari's File menu, choose Add to Dock."
    : "Tap Share, and then Add to Home Screen.";
}
