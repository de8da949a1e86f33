// PLACEHOLDER

import { make } from "../dom.js";

/** @type {import("#page").MakeView<import("#app").WinInModel>} */
export const winInView = () => ({ element: make("p", {}, "placeholder"), draw() {} });
