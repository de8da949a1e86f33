// The clock that drives the playback of a finished game.

const SPEEDS = [1, 2, 4, 0.25, 0.5];
/** A hidden tab gets no frames. This limit keeps the playback from jumping when the tab returns. */
const LONGEST_FRAME_MS = 250;

export class Playback {
  /** How far the playback has come, in milliseconds of the game's own time. */
  time = 0;
  #speed = 1;
  /** @type {number | null} */
  #frame = null;
  #onFrame;

  /** @param {() => void} onFrame Called on each frame of a playback. It may call `stop`. */
  constructor(onFrame) {
    this.#onFrame = onFrame;
  }

  get isPlaying() {
    return this.#frame !== null;
  }

  /** @param {number} time */
  playFrom(time) {
    this.time = time;
    let previousFrame = performance.now();
    const playFrame = () => {
      const now = performance.now();
      this.time += Math.min(now - previousFrame, LONGEST_FRAME_MS) * this.#speed;
      previousFrame = now;
      this.#frame = requestAnimationFrame(playFrame);
      this.#onFrame();
    };
    playFrame();
  }

  stop() {
    if (this.#frame !== null) cancelAnimationFrame(this.#frame);
    this.#frame = null;
  }

  /** Changes to the next speed, and returns that speed. */
  nextSpeed() {
    this.#speed = SPEEDS[(SPEEDS.indexOf(this.#speed) + 1) % SPEEDS.length];
    return this.#speed;
  }
}
