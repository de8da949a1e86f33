// PLACEHOLDER

import { make } from "../dom.js";

/** @type {import("#page").MakeView<import("#app").MinesReviewModel>} */
export const minesReviewView = () => ({ element: make("p", {}, "placeholder"), draw() {} });
