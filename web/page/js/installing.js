// Leads a player in Safari from a tab, whose storage is cleared after a week away, to an installed
// copy, which starts empty.

import { ask } from "./api.js";
import { button, filePicker, make, notify } from "./dom.js";
import { backupControls, bring } from "./transfers.js";
import { keeping } from "./transport.js";

/** @import { Lobby } from "#app" */
/** @import { Keeping, Screen } from "#page" */

/** With this many games, a player has something to lose. */
const A_FEW_GAMES = 3;
const WARNING =
  "Safari deletes your games after a week without a visit. Install Parlor to keep them.";

let hasWarned = false;

const guideLink = () => make("a", { class: "button primary", href: "#/install" }, "Keep my games");

/**
 * The next step, for the menu: to install, or in a new installed copy, to bring the games over.
 * @param {Keeping} keeping
 * @param {Lobby} lobby
 */
export function installingPanel({ safari }, { games }) {
  const panel = (/** @type {string} */ text, /** @type {HTMLElement} */ action) =>
    make("section", { class: "continue panel" }, make("p", {}, text), action);
  if (safari === "tab" && games >= A_FEW_GAMES) return panel(WARNING, guideLink());
  if (safari === "installed" && games < A_FEW_GAMES) {
    return panel(
      "Did you play in Safari before? Export your games there, under Settings, and bring the file here.",
      filePicker("Import", (files) => bring(files, true)),
    );
  }
  return null;
}

/** Tells a player who has just finished a game, once a visit, since they may never see the menu. */
export async function warnAfterGame() {
  if (hasWarned || (await keeping()).safari !== "tab") return;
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
