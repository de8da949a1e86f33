// What the browser keeps for rooms. A seat's key is kept here and nowhere else, so that no link or
// screenshot gives a seat away.

/** @import { Settings } from "#app" */
/** @import { Options } from "#room" */

/**
 * @typedef {object} Seat How this browser comes back into one room.
 * @property {string} [key]
 * @property {boolean} [isWatching]
 * @property {Options} [options]
 * @property {number} [visitedAt]
 * @property {number[]} [roundsToKeep] Rounds that were played, and are not in the site's history yet.
 */

/** Other servers may share the origin, so every name has the folder that this server is under. */
const PREFIX = `parlor ${new URL("..", location.href).pathname} `;
/** A room that has not been visited for this long has most likely expired. */
const SEAT_KEPT_MS = 90 * 24 * 60 * 60 * 1000;

/** @type {Map<string, string>} What could not be stored, which then lasts until the page is left. */
const unstored = new Map();

/** @param {string} name */
function read(name) {
  try {
    return JSON.parse(unstored.get(name) ?? localStorage.getItem(PREFIX + name) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {string} text
 */
function write(name, text) {
  try {
    localStorage.setItem(PREFIX + name, text);
    unstored.delete(name);
  } catch {
    unstored.set(name, text);
  }
}

/** @returns {string} Empty until the player has given a name. */
export const playerName = () => read("room name") ?? "";

/** @param {string} name */
export const rememberName = (name) => write("room name", JSON.stringify(name));

/** @returns {Record<string, Seat>} By the room's code. */
export const seats = () => read("room seats") ?? {};

/**
 * @param {string} code
 * @param {Seat} changes
 */
export function rememberSeat(code, changes) {
  const now = Date.now();
  const kept = Object.entries(seats()).filter(
    ([, seat]) => now - (seat.visitedAt ?? 0) < SEAT_KEPT_MS,
  );
  const seat = { ...seats()[code], ...changes, visitedAt: now };
  write("room seats", JSON.stringify({ ...Object.fromEntries(kept), [code]: seat }));
}

/** @param {string} code */
export function forgetSeat(code) {
  const kept = seats();
  delete kept[code];
  write("room seats", JSON.stringify(kept));
}

/** @returns {Partial<Settings> | null} The copy that the site's settings.js keeps. */
export const siteSettings = () => read("look");

/** @returns {Partial<Settings> | null} */
export const ownChoices = () => read("room settings");

/** @param {Partial<Settings>} choices */
export const rememberChoices = (choices) => write("room settings", JSON.stringify(choices));

/**
 * Leaves a game where the site finds it, and takes it into the player's history.
 * @param {string} id Different for every game.
 * @param {string} address The address of the game's link.
 */
export const leaveRaceForSite = (id, address) => write(`race ${id}`, address);
