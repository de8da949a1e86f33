// The ripple of an opening, the explosion of a mine, and the confetti of a win.
//
// The cells have changed before an effect begins, and an effect takes no input, so it never delays
// the next click. Only opacity and transforms are animated, which need no repainting.

import { make, makeSvg, prefersStillness } from "../dom.js";
import { distance } from "./points.js";

/** @import { Board } from "./board.js" */
/** @import { Point } from "./points.js" */

/** A ripple has at most this many rings, since each ring is a layer for the browser to draw. */
const MOST_RINGS = 6;
/** Cells that are further than this from the start of a ripple are seldom in sight. */
const RIPPLE_REACH_CELLS = 32;
const SPARKS = 14;
const CONFETTI_COLOURS = ["#f2b01e", "#e5484d", "#2f9e6b", "#3b82f6", "#a66bff"];

/**
 * Sends a wave of light over some cells, in rings that spread from the first cell.
 * @param {Board} board
 * @param {number[]} cells
 * @param {number} durationMs The time from the first ring to the last.
 */
export function ripple(board, cells, durationMs) {
  if (prefersStillness() || cells.length === 0) return;
  const centre = board.placeOnScreen(cells[0]);
  const distanceTo = (/** @type {Point} */ place) => distance(centre, place);
  const places = cells
    .slice(1)
    .map((index) => board.placeOnScreen(index))
    .filter((place) => distanceTo(place) <= RIPPLE_REACH_CELLS);
  const ringWidth = Math.max(1.5, ...places.map((place) => distanceTo(place) / MOST_RINGS));
  for (let ring = 1; ring <= MOST_RINGS; ring++) {
    const inRing = places.filter((place) => Math.ceil(distanceTo(place) / ringWidth) === ring);
    if (inRing.length === 0) continue;
    const delay = ((ring - 1) * durationMs) / MOST_RINGS;
    play(board.overlay, lightOn(inRing), { opacity: [0, 0.7, 0] }, { delay, duration: 170 });
  }
}

/**
 * @param {Board} board
 * @param {number} cell
 */
export function explode(board, cell) {
  if (prefersStillness()) return;
  const place = board.placeOnScreen(cell);
  const onCell = (/** @type {string} */ name) => placed(make("i", { class: name }), place, 1, 1);
  const timing = { duration: 550, easing: "ease-out" };
  play(board.overlay, onCell("blast"), { scale: [0.5, 8], opacity: [1, 0] }, timing);
  for (let spark = 0; spark < SPARKS; spark++) {
    const angle = (2 * Math.PI * (spark + Math.random())) / SPARKS;
    const reach = 200 + 300 * Math.random();
    const end = `${reach * Math.cos(angle)}% ${reach * Math.sin(angle)}%`;
    play(board.overlay, onCell("spark"), { translate: ["0 0", end], scale: [0.45, 0] }, timing);
  }
  board.viewport.frame.animate({ translate: ["0", "-4px", "4px", "-2px", "2px", "0"] }, 260);
}

/**
 * Throws confetti up from the bottom of the board.
 * @param {Board} board
 * @param {number} pieces
 */
export function celebrate(board, pieces) {
  if (prefersStillness()) return;
  const { left, bottom, width, height } = board.viewport.frame.getBoundingClientRect();
  for (let piece = 0; piece < pieces; piece++) {
    const element = make("i", { class: "confetti", "aria-hidden": "true" });
    element.style.background = CONFETTI_COLOURS[piece % CONFETTI_COLOURS.length];
    const drift = (Math.random() - 0.5) * width;
    const rise = (0.4 + 0.6 * Math.random()) * Math.max(height, 300);
    const spin = (Math.random() - 0.5) * 1400;
    /** @type {(share: number, up: number) => string} */
    const at = (share, up) =>
      `translate(${left + width / 2 + share * drift}px, ${bottom - up}px) rotate(${share * spin}deg)`;
    const flight = [
      { transform: at(0, 0), easing: "cubic-bezier(0.1, 0.8, 0.4, 1)" },
      { transform: at(0.8, rise), opacity: 1, easing: "ease-in", offset: 0.4 },
      { transform: at(1.1, rise / 3), opacity: 0 },
    ];
    const timing = { duration: 1300 + 700 * Math.random(), delay: 150 * Math.random() };
    play(board.element, element, flight, timing);
  }
}

/**
 * One picture with a square of light on each of these places.
 * @param {Point[]} places
 */
function lightOn(places) {
  const xs = places.map(({ x }) => x);
  const ys = places.map(({ y }) => y);
  const corner = { x: Math.min(...xs), y: Math.min(...ys) };
  const width = Math.max(...xs) - corner.x + 1;
  const height = Math.max(...ys) - corner.y + 1;
  const squares = places.map(({ x, y }) => `M${x + 0.05} ${y + 0.05}h.9v.9h-.9z`).join("");
  const frame = { class: "ripple", viewBox: `${corner.x} ${corner.y} ${width} ${height}` };
  return placed(makeSvg("svg", frame, makeSvg("path", { d: squares })), corner, width, height);
}

/**
 * Lays an element over some cells of the board.
 * @template {HTMLElement | SVGElement} Shape
 * @param {Shape} element
 * @param {Point} corner
 * @param {number} width
 * @param {number} height
 */
function placed(element, corner, width, height) {
  const lengths = { left: corner.x, top: corner.y, width, height };
  for (const [name, cells] of Object.entries(lengths))
    element.style.setProperty(name, `calc(var(--cell) * ${cells})`);
  return element;
}

/**
 * Shows an element for as long as its animation lasts.
 * @param {Element} parent
 * @param {Element} element
 * @param {Keyframe[] | PropertyIndexedKeyframes} keyframes
 * @param {KeyframeAnimationOptions} timing
 */
function play(parent, element, keyframes, timing) {
  parent.append(element);
  element.animate(keyframes, { ...timing, fill: "both" }).onfinish = () => element.remove();
}
