// A slider over the steps of a game, under a graph of the risks that the player took.

import { make } from "../../dom.js";

/** @import { KeyMoment } from "#app" */

export class Timeline {
  #graph = make("div", { class: "risks", "aria-hidden": "true" });
  #slider = make("input", { type: "range", min: 0, "aria-label": "Step" });
  element = make("div", { class: "timeline" }, this.#graph, this.#slider);
  #goToStep;
  /** @type {KeyMoment[] | null} */
  #drawnMoments = null;

  /** @param {(step: number) => void} goToStep */
  constructor(goToStep) {
    this.#goToStep = goToStep;
    this.#slider.addEventListener("input", () => goToStep(this.#slider.valueAsNumber));
  }

  /**
   * Draws a bar for each moment, unless the graph is the same as before.
   * @param {KeyMoment[]} moments
   * @param {number} furthestStep
   */
  drawGraph(moments, furthestStep) {
    if (moments === this.#drawnMoments && this.#slider.max === String(furthestStep)) return;
    this.#drawnMoments = moments;
    this.#slider.max = String(furthestStep);
    this.#graph.replaceChildren(...moments.map((moment) => this.#bar(moment, furthestStep)));
  }

  /** @param {number} step */
  showStep(step) {
    this.#slider.valueAsNumber = step;
  }

  /**
   * @param {KeyMoment} moment
   * @param {number} furthestStep
   */
  #bar({ step, kind, heading, risk, is_mistake }, furthestStep) {
    const bar = make("i", {
      "data-tone": kind,
      class: is_mistake && "mistake",
      title: risk === null ? heading : `${heading}, ${risk}%`,
      click: () => this.#goToStep(step),
    });
    bar.style.setProperty("--at", String(step / Math.max(furthestStep, 1)));
    bar.style.setProperty("--risk", String((risk ?? 0) / 100));
    return bar;
  }
}
