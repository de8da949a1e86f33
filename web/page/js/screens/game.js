// PLACEHOLDER

import { make } from "../dom.js";

/** @type {import("#page").MakeView<import("#app").GameModel>} */
export const gameView = () => ({ element: make("p", {}, "placeholder"), draw() {} });
