// The layout of every screen with a board: figures above the board, and the controls and messages
// beside or below the board.

import { icon, make } from "./dom.js";

/** @param {Record<"title" | "figures" | "board" | "controls", HTMLElement> & { notes: HTMLElement[] }} parts */
export function playLayout({ title, figures, board, controls, notes }) {
  const home = make("a", { class: "home", href: "#/", "aria-label": "All games" }, icon("spades"));
  const words = make(
    "div",
    { class: "notes", tabindex: 0, role: "group", "aria-label": "Notes" },
    ...notes,
  );
  return make(
    "div",
    { class: "play" },
    make("div", { class: "bar" }, home, title, figures),
    board,
    make("div", { class: "side" }, controls, words),
  );
}
