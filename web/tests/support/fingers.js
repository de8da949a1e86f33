// Fingers on a touch screen. Playwright can only tap, so this speaks Chromium's own protocol.

import { centreOf } from "./screens.js";

/** @returns {Promise<{ x: number, y: number }>} */
export async function pointOf(locator) {
  const [x, y] = await centreOf(locator);
  return { x, y };
}

export const shifted = ({ x, y }, right, down) => ({ x: x + right, y: y + down });

export class Fingers {
  /** Where each finger that is down rests, by its number. */
  #points = new Map();
  /** The time that the touches carry, in seconds. Undefined for the time at which each is sent. */
  #timestamp;

  static async on(page) {
    return new Fingers(page, await page.context().newCDPSession(page));
  }

  constructor(page, devtools) {
    this.page = page;
    this.devtools = devtools;
  }

  /** Gives the next touches this time, as `Date.now` counts it, however slow the machine is. */
  at(time) {
    this.#timestamp = time / 1000;
    return this;
  }

  down(finger, point) {
    this.#points.set(finger, point);
    return this.#send("touchStart", this.#points);
  }

  up(finger) {
    const lifted = [[finger, this.#points.get(finger)]];
    this.#points.delete(finger);
    return this.#send("touchEnd", lifted);
  }

  /** The events are sent together, so that a busy machine cannot turn a tap into a long press. */
  async tap(point) {
    await Promise.all([this.down(0, point), this.up(0)]);
  }

  /** The second thumb comes down before the first is lifted. */
  async overlap(first, second) {
    await Promise.all([this.down(0, first), this.down(1, second), this.up(0), this.up(1)]);
  }

  /** Moves the fingers in a few steps. Finger 0 goes to the first of the `ends`, and so on. */
  moveTo(...ends) {
    const starts = new Map(this.#points);
    const moves = [];
    for (const share of [0.25, 0.5, 0.75, 1]) {
      for (const [finger, end] of ends.entries()) {
        const start = starts.get(finger);
        this.#points.set(
          finger,
          shifted(start, share * (end.x - start.x), share * (end.y - start.y)),
        );
      }
      moves.push(this.#send("touchMove", this.#points));
    }
    return Promise.all(moves);
  }

  /** Lifts the finger while it is still moving. */
  async flick(from, to) {
    await Promise.all([this.down(0, from), this.moveTo(to), this.up(0)]);
  }

  /** Comes to rest before it lifts the finger, so that the board does not glide on. */
  async drag(from, to) {
    await Promise.all([this.down(0, from), this.moveTo(to)]);
    await this.page.waitForTimeout(120);
    await this.up(0);
  }

  /** Moves two fingers from one pair of points to another, and comes to rest. */
  async pinch(starts, ends) {
    await Promise.all(starts.map((point, finger) => this.down(finger, point)));
    await this.moveTo(...ends);
    await this.page.waitForTimeout(120);
    await Promise.all([this.up(0), this.up(1)]);
  }

  /** Enlarges the board about a point. */
  zoomIn(point, factor) {
    const apart = (distance) => [shifted(point, 0, -distance), shifted(point, 0, distance)];
    return this.pinch(apart(50), apart(50 * factor));
  }

  #send(type, points) {
    const touchPoints = [...points].map(([id, point]) => ({ id, ...point }));
    return this.devtools.send("Input.dispatchTouchEvent", {
      type,
      touchPoints,
      timestamp: this.#timestamp,
    });
  }
}
