// PLACEHOLDER

import { make } from "../dom.js";

/** @type {import("#page").MakeView<import("#app").MistakesModel>} */
export const mistakesView = () => ({ element: make("p", {}, "placeholder"), draw() {} });
