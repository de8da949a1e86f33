// PLACEHOLDER

import { make } from "../dom.js";

/** @type {import("#page").MakeView<import("#app").PuzzlesModel>} */
export const puzzlesView = () => ({ element: make("p", {}, "placeholder"), draw() {} });
