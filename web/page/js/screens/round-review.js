// PLACEHOLDER

import { make } from "../dom.js";

/** @type {import("#page").MakeView<import("#app").RoundReviewModel>} */
export const roundReviewView = () => ({ element: make("p", {}, "placeholder"), draw() {} });
