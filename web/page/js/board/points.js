// Points of the window, and of a board.

/** @typedef {{ x: number, y: number }} Point */

/** @type {(event: MouseEvent) => Point} */
export const pointOf = ({ clientX, clientY }) => ({ x: clientX, y: clientY });

/** @type {(from: Point, to: Point) => number} */
export const distance = (from, to) => Math.hypot(to.x - from.x, to.y - from.y);
