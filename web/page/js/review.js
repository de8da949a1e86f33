// A Mines game, step by step, with the moments that mattered.

import { play, tell } from "./api.js";
import { Board } from "./board.js";
import { button, figure, isShortcut, make, report, setText } from "./dom.js";
import { playLayout } from "./layout.js";
import { waitFor } from "./transport.js";
import { Letters, titleText } from "./words.js";

/** @import { OpenId } from "#app" */
/** @import { Screen } from "#page" */

/**
 * @param {OpenId} review
 * @param {number | null} step With none, the last key moment.
 */
async function fetchStep(review, step) {
  for (;;) {
    const reply = await tell({ review_step: { review, step } });
    if (reply.type === "review") return reply.value;
    if (reply.type === "waiting") await waitFor(reply.value);
  }
}

/**
 * @param {AbortSignal} signal
 * @returns {Promise<Screen>}
 */
export async function reviewScreen(signal) {
  /** @type {OpenId} */
  const id = history.state?.open ?? 0;
  const first = await fetchStep(id, null);
  const { figures, conclusion, moments, last_step: last } = first.summary;
  const title = titleText(first.view.title);
  const board = new Board();
  const [headline, message] = [make("p", { class: "headline" }), make("p")];
  const slider = make("input", { type: "range", min: 0, max: last, "aria-label": "Step", input: () => go(slider.valueAsNumber) });
  const items = moments.map(({ step, kind, heading }) =>
    make("button", { type: "button", "data-tone": kind, click: () => go(step) }, make("strong", {}, heading)),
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
        const { view } = await fetchStep(id, shown);
        board.draw(view.board);
        setText(headline, view.headline);
        const letters = new Letters();
        message.replaceChildren(...letters.paragraph(shown === last ? [] : view.message));
        board.showLetters([...letters.named.values()]);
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

  board.followWindow(signal);
  await go(first.step);
  const buttons = make("div", { class: "main-controls steps" }, ...controls.map(([, key, label, act]) => button(label, act, { key })), playOn);
  const element = playLayout({
    title: make("h1", {}, title),
    figures: make("dl", { class: "figures" }, ...figures.map(figure)),
    board: board.element,
    controls: make("div", { class: "controls" }, make("div", { class: "timeline" }, ...pins, slider), buttons),
    notes: [
      make("div", { class: "words", role: "status" }, headline, message),
      make("h2", {}, "What mattered"),
      make("p", {}, conclusion),
      make("ol", { class: "list" }, ...items.map((item) => make("li", {}, item))),
    ],
  });
  return { title, element };
}
