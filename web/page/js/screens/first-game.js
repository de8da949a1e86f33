// PLACEHOLDER

import { make } from "../dom.js";

/** @type {import("#page").MakeView<import("#app").FirstGameModel>} */
export const firstGameView = () => ({ element: make("p", {}, "placeholder"), draw() {} });
