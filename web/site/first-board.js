// Loads the small module that plays the first board, on the page's own thread.

import init, { FirstBoard } from "parlor-wasm-first-board";

/** @import { FirstBoardEngine } from "#page" */

/** @type {(seed: number) => Promise<FirstBoardEngine>} */
export async function loadFirstBoard(seed) {
  // The bytes are passed, since compiling a response needs a content type that not every host sends.
  const response = await fetch(new URL("first_board_bg.wasm", import.meta.url));
  await init({ module_or_path: await response.arrayBuffer() });
  const board = new FirstBoard(seed);
  return (command) => JSON.parse(board.play(JSON.stringify(command)));
}
