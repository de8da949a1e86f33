// A Mines game, step by step, with the moments that mattered.

import { ask, play } from "./api.js";
import { Board } from "./board.js";
import { button, figure, isShortcut, make, report, setText } from "./dom.js";

/** @import { Review, Screen, Step } from "./types.js" */

/**
 * @param {number} id
 * @param {AbortSignal} signal
 * @returns {Promise<Screen>}
 */
export async function reviewScreen(id, signal) {
  /** @type {Review} */
  const { title, figures, verdict, moments, last } = await ask("review-summary", { review: id });
  const board = new Board();
  const [headline, message] = [make("p", { class: "headline" }), make("p")];
  const slider = make("input", { type: "range", min: 0, max: last, "aria-label": "Step", input: () => go(slider.valueAsNumber) });
  const items = moments.map(({ step, kind, heading, text }) =>
    make("button", { type: "button", "data-tone": kind, click: () => go(step) }, make("strong", {}, heading), text),
  );
  const pins = moments.map(({ step, kind, heading }) => {
    const pin = make("i", { "data-tone": kind, title: heading, "aria-hidden": "true", click: () => go(step) });
    pin.style.setProperty("--at", String(step / Math.max(last, 1)));
    return pin;
  });
  let [wanted, loading] = [0, false];

  /** Asks for one step at a time, so that dragging the slider skips the ones that it has passed. */
  async function load() {
    if (loading) return;
    loading = true;
    try {
      for (let shown = -1; shown !== wanted; ) {
        shown = wanted;
        /** @type {Step} */
        const step = await ask("review-step", { review: id, step: shown });
        board.draw(step.picture);
        setText(headline, step.headline);
        setText(message, step.message);
        items.forEach((item, index) => (item.ariaCurrent = String(moments[index].step === shown)));
      }
    } finally {
      loading = false;
    }
  }

  /** @param {number} step */
  function go(step) {
    slider.valueAsNumber = wanted = Math.min(Math.max(step, 0), last);
    return load().catch(report);
  }

  /** @type {[string, string, string, () => void][]} A key, how it is shown, a label and an action. */
  const controls = [
    ["[", "[", "Previous moment", () => go(moments.findLast(({ step }) => step < wanted)?.step ?? 0)],
    ["ArrowLeft", "←", "Back", () => go(wanted - 1)],
    ["ArrowRight", "→", "Forward", () => go(wanted + 1)],
    ["]", "]", "Next moment", () => go(moments.find(({ step }) => step > wanted)?.step ?? last)],
  ];
  const playOn = button("Play on from here", () => play({ play_on: { review: id, step: wanted } }), { primary: true });
  addEventListener("keydown", (event) => {
    const control = isShortcut(event) && controls.find(([key]) => key === event.key);
    if (!control) return;
    event.preventDefault();
    control[3]();
  }, { signal });

  await go(moments.at(-1)?.step ?? last);
  const replay = make(
    "div",
    { class: "play" },
    make("h1", {}, title),
    make("dl", { class: "figures" }, ...figures.map(figure)),
    board.element,
    make("div", { class: "timeline" }, ...pins, slider),
    make("div", { class: "row" }, ...controls.map(([, key, label, act]) => button(label, act, { key })), playOn),
    make("div", { class: "words", role: "status" }, headline, message),
  );
  const coach = make(
    "section",
    { class: "panel stack" },
    make("h2", {}, "What mattered"),
    make("p", {}, verdict),
    make("ol", { class: "list" }, ...items.map((item) => make("li", {}, item))),
  );
  return { title, element: make("div", { class: "review" }, replay, coach) };
}
