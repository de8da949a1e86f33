// What the help says about the controls of each kind of board.

/** @import { Controls } from "#app" */
/** @import { Tip } from "../../parts/menu.js" */

/** @type {Record<Controls, string[]>} */
export const CONTROLS_HELP = {
  open_and_flag: [
    "With a mouse, click to uncover, and right-click to flag. To chord, click a number, middle-click, or use both buttons.",
    "By touch, press and hold to flag, or turn the flag switch on. You can also hold the switch with one thumb while the other taps. Pinch to zoom, and drag to move the board.",
  ],
  slide: [
    "Swipe anywhere, or click the way that you want to go. If the level does not fit, move it or zoom it with two fingers.",
  ],
  pick: ["Click or tap a free cell."],
  step: ["Click or tap the cards."],
};

/** @type {Tip[]} */
const SHARED_TIPS = [
  ["I", "The previous step of a hint"],
  ["b", "Back to the game that you have just left"],
];

/** @type {Record<Controls, Tip[]>} */
export const CONTROLS_TIPS = {
  open_and_flag: [
    ["Arrows", "Move about the board"],
    ["Enter", "Uncover or chord"],
    ["f", "Flag"],
    ["F2", "New game"],
    ["Space", "New game, when you play by mouse or the game is over"],
    ...SHARED_TIPS,
  ],
  slide: [["Arrows, w a s d", "Slide"], ...SHARED_TIPS],
  pick: [
    ["Arrows", "Move about the board"],
    ["Enter", "Take the cell"],
    ["1 to 9", "Take a cell of a 3x3 board, as they lie on a keypad"],
    ...SHARED_TIPS,
  ],
  step: [["Enter", "Deal"]],
};
