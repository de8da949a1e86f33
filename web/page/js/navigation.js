// Shows the screen that the page's address names. Only the application reads addresses.

import { clearNotices, notify, placeNotices, showError, wordsOf } from "./notices.js";
import { viewOf } from "./screens/index.js";
import { currentVisit, enterEntry, isAtHome } from "./tab-history.js";
import { noteNewView } from "./unseen.js";
import { beginVisit, connect, keepDrawn, lead } from "./visits.js";

/** @import { Shown } from "#app" */

/** Follows the page's address from now on. Resolves when the first screen is on show. */
export function followAddress() {
  addEventListener("popstate", () => {
    enterEntry(true);
    navigate();
  });
  addEventListener("screenopened", (event) =>
    navigate(/** @type {CustomEvent<Shown>} */ (event).detail),
  );
  return navigate();
}

/** @param {Shown} [opened] The screen to show, if the application has opened it already. */
async function navigate(opened) {
  const signal = beginVisit();
  clearNotices();
  try {
    const connection = await connect(opened ?? currentVisit(), signal);
    lead(connection);
    const view = await viewOf(connection, signal);
    signal.throwIfAborted();
    keepDrawn(view, connection, signal);
    show(view);
  } catch (error) {
    if (signal.aborted) return;
    // If not even the home screen opens, the reason is all that the page has to show, so it stays.
    if (isAtHome()) return void notify(wordsOf(error));
    showError(error, { isForNextScreen: true });
    location.replace("#/");
  }
}

/**
 * Puts a view on the page, in place of the previous view.
 * @param {{ element: HTMLElement, focus?: HTMLElement }} view
 */
export function show({ element, focus }) {
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  main.replaceChildren(element);
  document.body.classList.toggle("with-board", main.querySelector(".play") !== null);
  placeNotices(main);
  markCurrentTab();
  noteNewView();
  scrollTo(0, 0);
  (focus ?? main).focus({ preventScroll: true });
}

/** Marks the link of the main navigation that the address lies under, or else the link to play. */
function markCurrentTab() {
  const [play, ...others] = document.querySelectorAll(".top nav a");
  // The statistics have an address of their own, but belong with the player's progress.
  const address = location.hash.replace("#/statistics", "#/progress");
  const isOver = (/** @type {Element} */ link) =>
    address.startsWith(String(link.getAttribute("href")));
  const current = others.find(isOver) ?? play;
  for (const link of [play, ...others]) link.setAttribute("aria-current", String(link === current));
}
