// Helps a player in Safari to install Parlor. Safari clears a tab's storage after a week without a
// visit. An installed copy is safe, but starts empty, so the player must export and import.

import { ask } from "./api.js";
import { button, filePicker, make, notify } from "./dom.js";
import { backupControls, importFiles } from "./transfers.js";
import { storageStatus } from "./transport.js";

/** @import { Lobby } from "#app" */
/** @import { StorageStatus, Screen } from "#page" */

/** With this many games, a player has something to lose. */
const A_FEW_GAMES = 3;
const WARNING =
  "Safari deletes your games after a week without a visit. Install Parlor to keep them.";

let hasWarned = false;

const guideLink = () => make("a", { class: "button primary", href: "#/install" }, "Keep my games");

/**
 * The menu's panel with the player's next step, or null if there is none. In a tab the step is to
 * install Parlor, and in a newly installed copy the step is to import the games.
 * @param {StorageStatus} storage
 * @param {Lobby} lobby
 */
export function installingPanel({ safari }, { games }) {
  const panel = (/** @type {string} */ text, /** @type {HTMLElement} */ action) =>
    make("section", { class: "continue panel" }, make("p", {}, text), action);
  if (safari === "tab" && games >= A_FEW_GAMES) return panel(WARNING, guideLink());
  if (safari === "installed" && games < A_FEW_GAMES) {
    return panel(
      "Did you play in Safari before? Export your games there, under Settings, and bring the file here.",
      filePicker("Import", (files) => importFiles(files, true)),
    );
  }
  return null;
}

/** Warns after a game, at most once a visit, because a player may never see the menu's panel. */
export async function warnAfterGame() {
  if (hasWarned || (await storageStatus()).safari !== "tab") return;
  if ((await ask("lobby", "lobby")).unexported < A_FEW_GAMES) return;
  hasWarned = true;
  notify(WARNING, { action: guideLink() });
}

/** @returns {Promise<Screen>} */
export async function installScreen() {
  const { backup, save } = await backupControls("faint");
  const isMac = navigator.userAgent.includes("Macintosh") && navigator.maxTouchPoints === 0;
  const adding = isMac
    ? "In Safari's File menu, choose Add to Dock."
    : "Tap Share, and then Add to Home Screen.";
  /** @type {(heading: string, text: string, ...more: Node[]) => HTMLElement} */
  const step = (heading, text, ...more) =>
    make("section", { class: "game panel" }, make("h2", {}, heading), make("p", {}, text), ...more);
  const element = make(
    "div",
    { class: "stack" },
    make(
      "div",
      { class: "hero" },
      make("h1", {}, "Keep your games"),
      make(
        "p",
        { class: "faint" },
        "Safari never clears an installed Parlor. It starts empty, so take your games along.",
      ),
    ),
    step(
      "1. Export your games",
      "This saves one file with all of them, among your downloads.",
      make("div", { class: "row" }, button("Export", save, { primary: true })),
      backup,
    ),
    step("2. Install Parlor", adding),
    step(
      "3. Import the file there",
      "Open Parlor from its new icon, press Import, and choose the file. Play there from then on.",
    ),
  );
  return { title: "Keep your games", element };
}
