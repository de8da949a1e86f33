// Keeps the screen on show in the tab's history, so that Reload, Back and Forward find it as it was.

/** @import { Status, Visit } from "#app" */

/**
 * What the page itself remembers of a screen.
 * @typedef {{ isFlagging?: boolean, zoom?: number | null }} Handling
 */

/**
 * @typedef {Omit<Visit, "address"> & { handling: Handling, hasPrevious: boolean }} EntryState
 *   `hasPrevious` says whether the entry before this one is a screen of Parlor too.
 */

/**
 * Safari throws an error after a hundred changes to the history in half a minute. So only a short
 * burst of changes is written at once, and any further change waits for its turn.
 */
const BURST = 15;
const TURN_MS = 400;

/** The entry of the screen on show, which may be ahead of what has been written. */
let entry = readEntry(false);
/** The time by which all the writes so far would have had a turn each. */
let turnsTakenUntil = 0;
let writeTimer = 0;

/** @param {boolean} hasPrevious Used if the entry is a new one. */
function readEntry(hasPrevious) {
  /** @type {EntryState} */
  const state = { screen: null, memo: null, bookmark: null, handling: {}, hasPrevious };
  return { address: location.hash.slice(1), state: Object.assign(state, history.state) };
}

/**
 * Call this when the browser has moved to another entry.
 * @param {boolean} hasPrevious Whether a new entry has a screen of Parlor before it.
 */
export function enterEntry(hasPrevious) {
  clearTimeout(writeTimer);
  entry = readEntry(hasPrevious);
}

/** @returns {Visit} */
export function currentVisit() {
  const { screen, memo, bookmark } = entry.state;
  return { address: entry.address, screen, memo, bookmark };
}

export const isAtHome = () => location.hash.length <= "#/".length;

export const canGoBack = () => entry.state.hasPrevious;

export const handling = () => entry.state.handling;

/** @param {Handling} changes */
export function rememberHandling(changes) {
  Object.assign(entry.state.handling, changes);
  write();
}

/** @param {Status} status */
export function rememberScreen({ id, address, memo, bookmark }) {
  entry.address = address;
  Object.assign(entry.state, { screen: id, memo, bookmark });
  write();
}

/**
 * Adds an entry for a screen that the application has opened.
 * @param {Status} status
 * @param {Handling} [handling]
 */
export function addEntry({ id, address, memo, bookmark }, handling = {}) {
  clearTimeout(writeTimer);
  entry = { address, state: { screen: id, memo, bookmark, handling, hasPrevious: true } };
  history.pushState(entry.state, "", `#${address}`);
}

function write() {
  const hash = `#${entry.address}`;
  clearTimeout(writeTimer);
  if (location.hash === hash && JSON.stringify(history.state) === JSON.stringify(entry.state))
    return;
  const wait = turnsTakenUntil - BURST * TURN_MS - performance.now();
  if (wait > 0) {
    writeTimer = setTimeout(write, wait);
    return;
  }
  turnsTakenUntil = Math.max(turnsTakenUntil, performance.now()) + TURN_MS;
  // A room's page has no address after a "#", and its link must stay as it is.
  history.replaceState(entry.state, "", entry.address ? hash : null);
}
