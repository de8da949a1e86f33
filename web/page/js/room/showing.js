// Puts one view on the page, in place of the view before.

import { clearNotices, placeNotices } from "../notices.js";
import { noteNewView } from "../unseen.js";

/**
 * @typedef {object} RoomView
 * @property {HTMLElement} element
 * @property {HTMLElement} [focus] The element that gets the keyboard focus when the view opens.
 * @property {() => void} [draw] Brings the view up to date with the room.
 */

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
let leaving = new AbortController();

/** @param {(signal: AbortSignal) => RoomView} makeView The signal is aborted when the view leaves. */
export function showView(makeView) {
  leaving.abort();
  leaving = new AbortController();
  const view = makeView(leaving.signal);
  noteNewView();
  clearNotices();
  main.replaceChildren(view.element);
  placeNotices(main);
  document.body.classList.toggle("with-board", view.element.matches(".play"));
  scrollTo(0, 0);
  view.draw?.();
  (view.focus ?? main).focus({ preventScroll: true });
  return view;
}
