// Shows the screen that the page's address names. Only the application reads addresses.

import { historyState, tell } from "./api.js";
import { Connection } from "./connection.js";
import { showError } from "./dom.js";
import { viewOf } from "./screens/index.js";

/** @import { Visit, Shown, Status } from "#app" */

/** Aborted when the player leaves the screen on show, which removes that screen's listeners. */
let screenLifetime = new AbortController();

/**
 * Settles when the last screen has been left. The next screen is asked for only then, because the
 * two may be the same screen, and a late `leave` request would end the new visit.
 * @type {Promise<unknown>}
 */
let lastVisit = Promise.resolve();

/** Follows the page's address from now on. Resolves when the first screen is on show. */
export function followAddress() {
  addEventListener("popstate", () => navigate());
  addEventListener("screenopened", (event) =>
    navigate(/** @type {CustomEvent<Shown>} */ (event).detail),
  );
  return navigate();
}

/** @param {Shown} [opened] The screen to show, if the application has opened it already. */
async function navigate(opened) {
  screenLifetime.abort();
  screenLifetime = new AbortController();
  const { signal } = screenLifetime;
  const place = { address: location.hash.slice(1), ...history.state };
  const arrival = lastVisit.then(async () => new Connection(opened ?? (await visitAddress(place))));
  const departure = new Promise((resolve) => signal.addEventListener("abort", resolve));
  // A screen that could not be opened has nothing to leave. Its error is shown below.
  lastVisit = Promise.all([arrival, departure]).then(
    ([connection]) => connection.leave(),
    () => {},
  );
  try {
    const connection = await arrival;
    if (signal.aborted) return;
    addEventListener("pagehide", () => connection.leave(true), { signal });
    // The browser may keep a page that was left for another site, and show it again on Back.
    addEventListener("pageshow", (event) => event.persisted && connection.comeBack(), { signal });
    await connection.open();
    if (!signal.aborted) show(connection, signal);
  } catch (error) {
    if (signal.aborted) return;
    showError(error);
    if (location.hash.length > "#/".length) location.replace("#/");
  }
}

/** @param {Visit} place */
async function visitAddress(place) {
  const reply = await tell({ visit: place });
  if (reply.type !== "screen") throw new Error(`Expected a screen, and got ${reply.type}.`);
  return reply.value;
}

/**
 * @param {Connection} connection
 * @param {AbortSignal} signal
 */
function show(connection, signal) {
  const view = viewOf(connection, signal);
  const draw = () => signal.aborted || view.draw(connection.screen.model);
  const followStatus = () => {
    if (signal.aborted) return;
    remember(connection.status);
    view.element.dataset.working = String(connection.isWorking);
  };
  connection.onModel = draw;
  connection.workListeners.add(followStatus);
  draw();
  followStatus();

  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  main.classList.toggle("wide", view.element.matches(".play"));
  main.replaceChildren(view.element);
  scrollTo(0, 0);
  (view.focus ?? main).focus({ preventScroll: true });
}

/**
 * Keeps the tab's title and its place in the history in step with the screen. Browsers limit how
 * often the history may be changed, so it is written only when it differs.
 * @param {Status} status
 */
function remember(status) {
  const title = `${status.title} · Parlor`;
  if (document.title !== title) document.title = title;
  const state = historyState(status);
  const hash = `#${status.address}`;
  if (location.hash !== hash || JSON.stringify(history.state) !== JSON.stringify(state))
    history.replaceState(state, "", hash);
}
