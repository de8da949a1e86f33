// The layout of the screens that have no board.

import { make } from "../dom.js";
import { region } from "./region.js";

/** @param {string} title */
export function heading(title) {
  return make("div", { class: "hero" }, make("h1", {}, title));
}

/**
 * The box under the heading that says what matters most, with the controls that follow from it.
 * @param {string} headline
 * @param {(string | null)[]} sentences
 * @param {HTMLElement[]} controls
 */
export function lead(headline, sentences, controls) {
  const words = make(
    "div",
    { class: "words", role: "status" },
    make("p", { class: "headline" }, headline),
    ...sentences.map((sentence) => (sentence ? make("p", {}, sentence) : null)),
  );
  return make("div", { class: "lead panel" }, words, make("div", { class: "offers" }, ...controls));
}

/**
 * The view of a screen that is simply built afresh from each model. A model that has not changed is
 * not drawn again, so that the focus stays where it is.
 * @template Model
 * @param {(model: Model) => (HTMLElement | null)[]} build
 * @returns {import("#page").View<Model>}
 */
export function overview(build) {
  return region(make("div", { class: "overview stack" }), build);
}
