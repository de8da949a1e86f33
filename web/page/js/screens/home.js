// PLACEHOLDER

import { make } from "../dom.js";

/** @type {import("#page").MakeView<import("#app").HomeModel>} */
export const homeView = () => ({ element: make("p", {}, "placeholder"), draw() {} });
