// A slider over the steps of a game, under a graph of the risks that the player took.

import { make } from "./dom.js";

/** @import { Moment } from "#app" */

export class Timeline {
  #graph = make("div", { class: "risks", "aria-hidden": "true" });
  slider = make("input", { type: "range", min: 0, "aria-label": "Step" });
  element = make("div", { class: "timeline" }, this.#graph, this.slider);

  /** @param {(step: number) => void} go */
  constructor(go) {
    this.go = go;
    this.slider.addEventListener("input", () => go(this.slider.valueAsNumber));
  }

  /**
   * @param {Moment[]} moments
   * @param {number} last
   */
  draw(moments, last) {
    this.slider.max = String(last);
    this.#graph.replaceChildren(
      ...moments.map(({ step, kind, heading, risk, is_mistake }) => {
        const title = risk === null ? heading : `${heading}, ${risk}%`;
        const bar = make("i", {
          "data-tone": kind,
          class: is_mistake && "mistake",
          title,
          click: () => this.go(step),
        });
        bar.style.setProperty("--at", String(step / Math.max(last, 1)));
        bar.style.setProperty("--risk", String((risk ?? 0) / 100));
        return bar;
      }),
    );
  }
}
