// The review of a Mines game. The player steps through the game or plays it back, and sees the key
// moments and where time was lost.

import { ask, openGameScreen } from "./api.js";
import { Board } from "./board.js";
import { button, figure, isShortcut, make, showError, setText } from "./dom.js";
import { JobFollower } from "./job-follower.js";
import { playLayout } from "./layout.js";
import { Playback } from "./playback.js";
import { Timeline } from "./timeline.js";
import { Letters, pager, titleText } from "./words.js";

/** @import { JobId, OpenId, Scene, Summary } from "#app" */
/** @import { Screen } from "#page" */

/** How far back the pointer's trail reaches. */
const TRAIL_MS = 700;

/**
 * @param {AbortSignal} signal
 * @returns {Promise<Screen>}
 */
export async function reviewScreen(signal) {
  /** @type {OpenId} */
  const id = history.state?.open ?? 0;
  const { summary, job } = await ask("summary", { summary: id });
  const screen = new ReviewScreen(id, summary, signal);
  await screen.update(summary, job);
  return { title: screen.title.textContent ?? "", element: screen.element };
}

class ReviewScreen {
  title = make("h1");
  #board = new Board();
  #solution = new Board();
  #caption = make("p", { class: "caption" });
  #boards = make("div", { class: "boards" }, this.#board.element);
  #headline = make("p", { class: "headline" });
  #message = make("p");
  #findings = make("div", { class: "findings" });
  #letters = new Letters();
  #jobs = new JobFollower(() => this.#refresh());
  #timeline = new Timeline((step) => this.#goTo({ step }));
  #playback = new Playback(() => this.#tick());
  #watch = button("Watch", () => this.#toggleWatching(), { key: "w" });
  #speed = button("1×", () => this.#nextSpeed(), { key: "s" });
  #drill = button("Drill the mistakes", () => location.assign(`#/train/mistakes/${this.id}`), {
    key: "d",
    primary: true,
  });
  #analyse = button("Analyse", () => location.assign(`#/${this.#analysis}`), { key: "a" });
  /** The address of the analysis board at the step on show. */
  #analysis = "analyse";
  /** @type {Scene | null} Null until the player picks a scene. Until then, the last key moment found so far is shown. */
  #scene = null;
  #showsSolution = false;
  #isStale = false;
  #isLoading = false;

  /**
   * @param {OpenId} id
   * @param {Summary} summary
   * @param {AbortSignal} signal
   */
  constructor(id, summary, signal) {
    this.id = id;
    this.signal = signal;
    this.summary = summary;
    const moments = () => this.summary.moments.map(({ step }) => step);
    const [back, forward, earlier, later] = [
      this.#arrow("←", "Back", (now) => now - 1),
      this.#arrow("→", "Forward", (now) => now + 1),
      this.#arrow("⇤", "Previous moment", (now) => moments().findLast((step) => step < now) ?? 0),
      this.#arrow("⇥", "Next moment", (now) => moments().find((step) => step > now) ?? Infinity),
    ];
    const playOn = button(
      "Play on from here",
      () => openGameScreen({ play_on: { review: id, step: this.scene.step } }),
      { primary: true },
    );
    /** @type {Record<string, (() => void) | undefined>} */
    const keys = {
      ArrowLeft: () => back.click(),
      ArrowRight: () => forward.click(),
      "[": () => earlier.click(),
      "]": () => later.click(),
      " ": () => this.#toggleWatching(),
      w: () => this.#toggleWatching(),
      s: () => this.#nextSpeed(),
      i: () => this.#message.querySelector("button:last-child")?.dispatchEvent(new Event("click")),
      a: () => this.#analyse.click(),
      d: () => this.#drill.isConnected && this.#drill.click(),
      I: () => this.#message.querySelector("button")?.click(),
    };
    addEventListener(
      "keydown",
      (event) => {
        const act = isShortcut(event) && keys[event.key];
        if (!act) return;
        event.preventDefault();
        act();
      },
      { signal },
    );
    signal.addEventListener("abort", () => this.#playback.stop());
    for (const board of [this.#board, this.#solution]) board.followWindow(signal);
    this.#solution.name = "solution";
    this.#solution.grid.ariaLabel = "The fewest clicks";
    const buttons = make(
      "div",
      { class: "steps" },
      earlier,
      back,
      forward,
      later,
      this.#watch,
      this.#speed,
      playOn,
    );
    this.element = playLayout({
      title: this.title,
      figures: make("dl", { class: "figures" }, ...summary.figures.map(figure)),
      board: this.#boards,
      controls: make("div", { class: "controls" }, this.#timeline.element, buttons),
      notes: [
        make("div", { class: "words", role: "status" }, this.#headline, this.#message),
        this.#findings,
      ],
    });
  }

  /** @returns {Scene} */
  get scene() {
    return (
      this.#scene ?? {
        step:
          this.summary.moments.findLast(({ risk }) => risk !== null)?.step ??
          this.summary.last_step,
        page: 0,
        saving: null,
      }
    );
  }

  get #lastStep() {
    return this.#showsSolution ? this.summary.times.length - 1 : this.summary.last_step;
  }

  async #refresh() {
    if (this.signal.aborted) return;
    const { summary, job } = await ask("summary", { summary: this.id });
    await this.update(summary, job);
  }

  /**
   * Shows the review as far as it has been worked out.
   * @param {Summary} summary
   * @param {JobId | null} job The job that will add more to the summary.
   */
  async update(summary, job) {
    await this.#drawSummary(summary);
    this.element.dataset.working = String(job !== null);
    this.#jobs.follow(job);
  }

  /** @param {Summary} summary */
  #drawSummary(summary) {
    this.summary = summary;
    const { conclusion, moments, savings, fewest, more_figures, last_step, drills } = summary;
    /** @type {(heading: string, tone: string, scene: Partial<Scene>) => HTMLElement} */
    const item = (heading, tone, scene) =>
      make(
        "li",
        {},
        make(
          "button",
          { type: "button", "data-tone": tone, click: () => this.#goTo(scene) },
          make("strong", {}, heading),
        ),
      );
    const compare = make(
      "button",
      { type: "button", "aria-pressed": String(this.#showsSolution) },
      "Show it beside this game",
    );
    compare.addEventListener("click", () => (compare.ariaPressed = String(this.#toggleSolution())));
    const parts = [
      make("h2", {}, "What mattered"),
      make("p", {}, conclusion),
      make("div", { class: "row" }, drills ? this.#drill : null, this.#analyse),
      moments.some(({ risk }) => risk !== null) &&
        make(
          "p",
          { class: "faint" },
          "In the graph, each bar is a risk that was taken, and a cross marks a mistake.",
        ),
      make(
        "ol",
        { class: "list" },
        ...moments.map(({ heading, kind, step }) => item(heading, kind, { step })),
      ),
      savings.length > 0 && make("h2", {}, "Time to save"),
      make(
        "ol",
        { class: "list" },
        ...savings.map(({ heading }, saving) =>
          item(heading, "pause", { step: last_step, saving }),
        ),
      ),
      make("h2", {}, "Figures"),
      make("dl", { class: "figures more-figures" }, ...more_figures.map(figure)),
      fewest && make("p", {}, fewest),
      fewest && compare,
    ];
    this.#findings.replaceChildren(...parts.filter((part) => part instanceof Node));
    this.#timeline.draw(moments, this.#lastStep);
    return this.#loadScene();
  }

  /** @param {Partial<Scene>} scene */
  #goTo({ step = 0, page = 0, saving = null }) {
    this.#stopWatching();
    this.#scene = { step: Math.min(Math.max(step, 0), this.#lastStep), page, saving };
    this.#loadScene().catch(showError);
    this.#headline.scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {string} sign
   * @param {string} label
   * @param {(step: number) => number} next
   */
  #arrow(sign, label, next) {
    return make(
      "button",
      {
        type: "button",
        "aria-label": label,
        title: label,
        click: () => this.#goTo({ step: next(this.scene.step) }),
      },
      sign,
    );
  }

  #toggleSolution() {
    this.#showsSolution = !this.#showsSolution;
    this.#boards.replaceChildren(
      this.#board.element,
      ...(this.#showsSolution ? [this.#caption, this.#solution.element] : []),
    );
    this.#timeline.draw(this.summary.moments, this.#lastStep);
    this.#goTo({ step: this.#showsSolution ? 0 : this.scene.step });
    return this.#showsSolution;
  }

  #nextSpeed() {
    this.#playback.nextSpeed();
    setText(/** @type {Node} */ (this.#speed.firstChild), `${this.#playback.speed}×`);
  }

  #toggleWatching() {
    if (this.#playback.isPlaying) return this.#goTo({ step: this.scene.step });
    // Playback starts at the step that the player picked. With no pick, or at the end, it starts over.
    const step = (this.#scene?.step ?? 0) % Math.max(this.#lastStep, 1);
    setText(/** @type {Node} */ (this.#watch.firstChild), "Stop");
    this.#message.parentElement?.setAttribute("aria-busy", "true");
    this.#playback.playFrom(this.summary.times[step - 1] ?? 0);
  }

  #stopWatching() {
    this.#playback.stop();
    setText(/** @type {Node} */ (this.#watch.firstChild), "Watch");
    this.#message.parentElement?.removeAttribute("aria-busy");
  }

  #tick() {
    const { time } = this.#playback;
    const step = this.summary.times.findLastIndex((at) => at <= time) + 1;
    if (step >= this.#lastStep) return this.#goTo({ step });
    setText(this.#headline, `${(time / 1000).toFixed(1)} s`);
    this.#showTrail(time - TRAIL_MS, time);
    if (step === this.#scene?.step) return;
    this.#scene = { step, page: 0, saving: null };
    this.#loadScene().catch(showError);
  }

  /**
   * Shows the pointer's path between two times. The path begins at the last sample before `from`,
   * so that a pointer at rest is still visible.
   * @param {number} from
   * @param {number} to
   */
  #showTrail(from, to) {
    const { pointer } = this.summary;
    const [first, last] = [from, to].map((time) => pointer.findLastIndex(([at]) => at <= time));
    this.#board.showTrail(pointer.slice(Math.max(first, 0), last + 1));
  }

  /** Fetches one scene at a time, so that dragging the slider skips the scenes that it has passed. */
  async #loadScene() {
    this.#timeline.slider.valueAsNumber = this.scene.step;
    this.#isStale = true;
    if (this.#isLoading) return;
    this.#isLoading = true;
    try {
      while (this.#isStale) {
        this.#isStale = false;
        await this.#show(this.scene);
      }
    } finally {
      this.#isLoading = false;
    }
  }

  /** @param {Scene} scene */
  async #show(scene) {
    const { view, solution, analysis } = await ask("scene", {
      scene: { review: this.id, scene, with_solution: this.#showsSolution },
    });
    const { times, last_step, moments } = this.summary;
    const isWatching = this.#playback.isPlaying;
    const isEnd = scene.step >= last_step && scene.saving === null;
    this.#analysis = analysis;
    setText(this.title, titleText(view.title));
    this.#board.draw(isWatching ? { ...view.board, marks: [] } : view.board);
    if (solution) this.#solution.draw(solution[0]);
    setText(this.#caption, solution?.[1] ?? "");
    this.#letters.turnTo(view.page);
    const turn = (/** @type {number} */ by) => this.#goTo({ ...scene, page: scene.page + by });
    this.#message.replaceChildren(
      ...(isWatching || isEnd
        ? []
        : [pager(view.page, turn), ...this.#letters.paragraph(view.message)]),
    );
    this.#board.showLetters([...this.#letters.named.values()]);
    this.#findings.querySelectorAll("li button").forEach((item, index) => {
      item.ariaCurrent = String(
        index < moments.length
          ? moments[index].step === scene.step
          : index - moments.length === scene.saving,
      );
    });
    if (isWatching) return;
    setText(this.#headline, view.headline);
    if (scene.step < last_step && scene.page === 0)
      this.#showTrail(times[scene.step - 1] ?? 0, times[scene.step]);
    else this.#board.showTrail([]);
  }
}
