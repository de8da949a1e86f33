// PLACEHOLDER

import { make } from "../dom.js";

/** @type {import("#page").MakeView<import("#app").LevelReviewModel>} */
export const levelReviewView = () => ({ element: make("p", {}, "placeholder"), draw() {} });
