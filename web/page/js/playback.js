// The clock that drives the playback of a finished game.

const SPEEDS = [1, 2, 4, 0.25, 0.5];

export class Playback {
  speed = 1;
  /** How far the playback has come, in milliseconds of the game's own time. */
  time = 0;
  /** @type {number | null} */
  #frame = null;

  /** @param {() => void} onTick Called on each animation frame during playback. */
  constructor(onTick) {
    this.onTick = onTick;
  }

  get isPlaying() {
    return this.#frame !== null;
  }

  /** @param {number} time */
  playFrom(time) {
    this.time = time;
    let before = performance.now();
    const tick = () => {
      const now = performance.now();
      // A hidden tab gets no frames. The limit keeps the playback from jumping when the tab returns.
      this.time += Math.min(now - before, 250) * this.speed;
      before = now;
      this.#frame = requestAnimationFrame(tick);
      this.onTick();
    };
    tick();
  }

  stop() {
    if (this.#frame !== null) cancelAnimationFrame(this.#frame);
    this.#frame = null;
  }

  nextSpeed() {
    this.speed = SPEEDS[(SPEEDS.indexOf(this.speed) + 1) % SPEEDS.length];
  }
}
