// A small picture of a board, which cannot be played.

import { make } from "../dom.js";
import { drawMarks, drawTile, marksByCell } from "./tiles.js";

/** @import { Picture } from "#app" */

/**
 * The diagram fills the width of its container. It only illustrates the words beside it, so a
 * screen reader skips it.
 * @param {Pick<Picture, "cells" | "width" | "palette" | "tiles" | "marks">} picture
 */
export function diagram({ cells, width, palette, tiles, marks }) {
  const elements = tiles.map((place) => {
    const cell = make("span");
    drawTile(cell, palette[place]);
    return cell;
  });
  for (const [index, cellMarks] of marksByCell(marks)) drawMarks(elements[index], cellMarks);
  const grid = make("span", { class: "tiles" }, ...elements);
  grid.style.setProperty("--across", String(width));
  return make("span", { class: `diagram ${cells}`, "aria-hidden": "true" }, grid);
}
